! One structure, seen through four views. docs/tutorial.md explains it.
program four_views
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, window = 8887, house = 1, sheet = 2
  integer, parameter :: paper = 0, ink = 1, plaster = 2, tiles = 3, paint = 4, grass = 5
  character(11), parameter :: titles(4) = [character(11) :: 'Front', 'Side', 'Plan', 'Perspective']
  real, parameter :: left(4) = [0., .5, 0., .5], bottom(4) = [.5, .5, 0., 0.]
  integer :: view, status, clicked_view
  real :: x, y

  call popph(0, 0)
  call popwk(ws, 0, window)
  call pscr(ws, paper, 3, [.97, .96, .93])
  call pscr(ws, ink, 3, [.15, .16, .20])
  call pscr(ws, plaster, 3, [.98, .88, .66])
  call pscr(ws, tiles, 3, [.80, .33, .24])
  call pscr(ws, paint, 3, [.25, .50, .72])
  call pscr(ws, grass, 3, [.58, .76, .47])
  call build_house

  call pshrm(ws, 1)
  call set_view(1, [0., 0., 1.], [0., 1., 0.], pparl)
  call set_view(2, [1., 0., 0.], [0., 1., 0.], pparl)
  call set_view(3, [0., 1., 0.], [0., 0., -1.], pparl)
  call set_view(4, [.7, .4, 1.], [0., 1., 0.], ppers)

  call popst(sheet)
  call pstxfn(3)
  call pschh(.02)
  do view = 1, 4
    call psvwi(view)
    call pshrid(1)
    call pexst(house)
    call psvwi(0)
    call pshrid(0)
    call ptx(left(view) + .04, bottom(view) + .45, trim(titles(view)))
  end do
  call pclst

  call ppost(ws, sheet, 0.)
  call prqlc(ws, 1, status, clicked_view, x, y)
  call pclwk(ws)
  call pclph

contains

  subroutine set_view(view, to_eye, up, projection)
    integer, intent(in) :: view, projection
    real, intent(in) :: to_eye(3), up(3)
    real :: orientation(4, 4), mapping(4, 4), viewport(6)
    integer :: error
    viewport = [left(view), left(view) + .5, bottom(view), bottom(view) + .5, 0., 1.]
    call pevom3(0., 2., 0., to_eye(1), to_eye(2), to_eye(3), up(1), up(2), up(3), &
                error, orientation)
    call pevmm3([-7., 7., -7., 7.], viewport, projection, 0., 0., 30., 0., -9., 9., &
                error, mapping)
    call psvwr3(ws, view, orientation, mapping, viewport, pclip, pclip, pclip)
  end subroutine

  ! Modelling coordinates are metres, with y upwards.
  subroutine build_house
    call popst(house)
    call psis(psolid)
    call psedfg(pon)
    call psewsc(1.5)
    call prism(grass, [-4.5, 4.5, 4.5, -4.5], [-.3, -.3, 0., 0.], -4.8, 4.8)
    call prism(plaster, [-2.5, 2.5, 2.5, 0., -2.5], [0., 0., 3., 5., 3.], -3.2, 3.2)
    call prism(tiles, [-3., 0., 3., 3., 0., -3.], [2.6, 5., 2.6, 2.9, 5.3, 2.9], -3.6, 3.6)
    call prism(plaster, [.9, 1.6, 1.6, .9], [3.5, 3.5, 5.8, 5.8], -2., -1.2)
    call prism(paint, [-1.7, -.6, -.6, -1.7], [0., 0., 2.2, 2.2], 3.2, 3.3)
    call prism(paint, [.4, 1.7, 1.7, .4], [1., 1., 2.2, 2.2], 3.2, 3.3)
    call prism(paint, [2.5, 2.6, 2.6, 2.5], [1., 1., 2.2, 2.2], -2.2, -.6)
    call prism(paint, [2.5, 2.6, 2.6, 2.5], [1., 1., 2.2, 2.2], .6, 2.2)
    call pclst
  end subroutine

  ! An outline, drawn out along z. Fill area sets have edges, which fill areas do not.
  subroutine prism(colour, x, y, back, front)
    integer, intent(in) :: colour
    real, intent(in) :: x(:), y(:), back, front
    integer :: n, i, j
    n = size(x)
    call psici(colour)
    call pfas3(1, [n], x, y, spread(back, 1, n))
    call pfas3(1, [n], x, y, spread(front, 1, n))
    do i = 1, n
      j = mod(i, n) + 1
      call pfas3(1, [4], x([i, j, j, i]), y([i, j, j, i]), [back, back, front, front])
    end do
  end subroutine
end program
