! A flanged pipe with bolt holes and windows, made of trimmed B-spline surfaces and lit by three
! lights. The picture goes to flange.png.
program flange
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, png = 5, part = 1, picture_unit = 20, bolts = 6, windows = 4
  real, parameter :: pi = acos(-1.), s = sqrt(.5), unused(1) = 0
  real, parameter :: plate = .16, outer = .5, bore = .41, fillet = .14, top = 1.15
  ! Windows are ellipses among the parameters of the wall, where u goes round from 0 to 4.
  real, parameter :: window_height = .72, window_radii(2) = [.3, .28]

  ! The unit circle, as a rational quadratic.
  real, parameter :: circle_x(9) = [1, 1, 0, -1, -1, -1, 0, 1, 1]
  real, parameter :: circle_y(9) = [0, 1, 1, 1, 0, -1, -1, -1, 0]
  real, parameter :: circle_w(9) = [1., s, 1., s, 1., s, 1., s, 1.]
  real, parameter :: circle_knots(12) = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]

  character(80) :: record(2), loops(40)
  integer :: record_lines, loop_lines = 0, error

  call popph(0, 0)
  open (picture_unit, file='flange.png')
  call popwk(ws, picture_unit, png)
  call pshrm(ws, 1)
  call pscr(ws, 0, 3, [.09, .10, .13])
  call set_view
  call set_lights

  call popst(part)
  call psvwi(1)
  call pshrid(1)
  call psis(PSOLID)
  call psic(PRGB, 3, 0, [.85, .62, .28])
  call psism(PDNIS)
  call psrfm(PADSRM)
  call pack([PRGB, 3], [1., .85, .7, 24., 1., .95, .8])
  call psrfp(PSRPT, record_lines, record)
  call pslss(4, [1, 2, 3, 4], 0, [0])
  call add_plate
  call add_pipe
  call pclst

  call ppost(ws, part, 0.)
  call pclwk(ws)
  call pclph

contains

  subroutine pack(integers, reals)
    integer, intent(in) :: integers(:)
    real, intent(in) :: reals(:)
    call pprec(size(integers), integers, size(reals), reals, 0, [0], loops, size(record), &
               error, record_lines, record)
  end subroutine

  subroutine set_view
    real, parameter :: whole(6) = [0, 1, 0, 1, 0, 1]
    real :: orientation(4, 4), mapping(4, 4)
    call pevom3(0., 0., .36, 1., .5, .75, 0., 0., 1., error, orientation)
    call pevmm3([-1.15, 1.15, -1.2, 1.1], whole, PPERS, 0., 0., 6., 0., -2., 2., error, mapping)
    call psvwr3(ws, 1, orientation, mapping, whole, PCLIP, PCLIP, PCLIP)
  end subroutine

  subroutine set_lights
    call pack([PRGB, 3], [.2, .2, .24])
    call pslsr(ws, 1, PAMB, record_lines, record)
    call pack([PRGB, 3], [-1., .7, -.35, .7, .7, .66])
    call pslsr(ws, 2, PDIRE, record_lines, record)
    call pack([PRGB, 3], [.2, -1., .1, .25, .3, .45])
    call pslsr(ws, 3, PDIRE, record_lines, record)
    call pack([PRGB, 3], [-1.2, .6, 2., .6, .25, .7, .7, .7])
    call pslsr(ws, 4, PPOSI, record_lines, record)
  end subroutine

  ! Adds an ellipse to the trimming loops of the next surface.
  subroutine add_loop(centre, radii)
    real, intent(in) :: centre(2), radii(2)
    call pptc(loop_lines == 0, .true., PWDCA, 0, record, POFF, 3, 12, circle_knots, [0., 4.], &
              PRAT, 9, (centre(1) + radii(1) * circle_x) * circle_w, &
              (centre(2) + radii(2) * circle_y) * circle_w, circle_w, size(loops), &
              error, loop_lines, loops)
  end subroutine

  ! Turns a line or an arc, given by its control points, about an upright axis.
  subroutine revolve(axis, radii, heights, weights)
    real, intent(in) :: axis(2), radii(:), heights(:), weights(:)
    real, dimension(9, size(radii)) :: x, y, z, w
    integer :: n, order
    order = size(radii)
    do n = 1, order
      w(:, n) = circle_w * weights(n)
      x(:, n) = w(:, n) * (axis(1) + radii(n) * circle_x)
      y(:, n) = w(:, n) * (axis(2) + radii(n) * circle_y)
      z(:, n) = w(:, n) * heights(n)
    end do
    call pbss3(3, order, 12, 2 * order, circle_knots, [(0., n = 1, order), (top, n = 1, order)], &
               PRAT, 9, order, x, y, z, w, loop_lines, loops)
    loop_lines = 0
  end subroutine

  subroutine add_plate
    real, parameter :: knots(4) = [-1, -1, 1, 1], centre(2) = 0
    real, parameter :: round = .03, hole = .085
    real :: at(2, bolts)
    integer :: n
    do n = 1, bolts
      at(:, n) = .8 * [cos(2 * pi * n / bolts), sin(2 * pi * n / bolts)]
      call revolve(at(:, n), [hole, hole], [plate, 0.], [1., 1.])
    end do
    call revolve(centre, [1., 1.], [0., plate - round], [1., 1.])
    call revolve(centre, [1., 1., 1 - round], [plate - round, plate, plate], [1., s, 1.])
    call revolve(centre, [outer + fillet, outer, outer], [plate, plate, plate + fillet], &
                 [1., s, 1.])

    ! The face is a square whose parameters are x and y.
    call add_loop(centre, spread(1 - round, 1, 2))
    call add_loop(centre, spread(outer + fillet, 1, 2))
    do n = 1, bolts
      call add_loop(at(:, n), [hole, hole])
    end do
    call pbss3(2, 2, 4, 4, knots, knots, PNRAT, 2, 2, [-1., 1., -1., 1.], [-1., -1., 1., 1.], &
               spread(plate, 1, 4), unused, loop_lines, loops)
    loop_lines = 0
  end subroutine

  subroutine add_pipe
    real, parameter :: centre(2) = 0, lip = (outer - bore) / 2
    integer :: n
    call add_wall(outer, plate)
    call add_wall(bore, 0.)
    call revolve(centre, [outer, outer, outer - lip], [top, top + lip, top + lip], [1., s, 1.])
    call revolve(centre, [bore + lip, bore, bore], [top + lip, top + lip, top], [1., s, 1.])
    do n = 1, windows
      call add_reveal(n - 1)
    end do
  end subroutine

  ! A cylinder whose second parameter is its height. It is kept from there upwards, but for the
  ! windows.
  subroutine add_wall(radius, foot)
    real, intent(in) :: radius, foot
    integer :: n
    call pptc(.true., .true., PWDCA, 0, record, POFF, 2, 7, [0., 0., 1., 2., 3., 4., 4.], &
              [0., 4.], PNRAT, 5, [0., 4., 4., 0., 0.], [foot, foot, top, top, foot], unused, &
              size(loops), error, loop_lines, loops)
    do n = 1, windows
      call add_loop([n - .5, window_height], window_radii)
    end do
    call revolve([0., 0.], [radius, radius], [0., top], [1., 1.])
  end subroutine

  ! The side of the window in one quarter of the pipe, from the outer wall to the bore.
  subroutine add_reveal(quarter)
    integer, intent(in) :: quarter
    integer, parameter :: points = 241
    real, dimension(points) :: turn, t, angle, height
    integer :: n
    turn = [(2 * pi * n / (points - 1), n = 1, points)]
    t = .5 + window_radii(1) * cos(turn)
    angle = quarter * pi / 2 + atan2(2 * s * t * (1 - t) + t**2, 2 * s * t * (1 - t) + (1 - t)**2)
    height = window_height + window_radii(2) * sin(turn)
    call pqm3d(PFNO, PENO, PCD, PRGB, 3, points, 2, [0], unused, unused, unused, unused, 0, &
               unused, [0], [outer * cos(angle), bore * cos(angle)], &
               [outer * sin(angle), bore * sin(angle)], [height, height], [0], unused, unused, &
               unused, unused, 0, unused)
  end subroutine
end program
