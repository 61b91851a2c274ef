! A lit mesh, coloured by its heights, whose tiles can be picked. docs/tutorial.md explains it.
program hills
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, window = 8887, view = 1, scene = 1, surface = 2, ground = 0
  integer, parameter :: tiles = 6, n = 17, bands = 10
  real, parameter :: lowest = -.8, highest = 1.7
  real, parameter :: scale(3, bands) = reshape([ &
    .25, .18, .52, .22, .30, .65, .17, .44, .72, .13, .57, .72, .16, .67, .64, &
    .30, .75, .53, .50, .81, .42, .71, .86, .37, .88, .90, .42, .99, .96, .66], [3, bands])
  character(80) :: record(4)
  integer :: error, lines, row, column, tile, status, depth, path(3, 2)

  call popph(0, 0)
  call popwk(ws, 0, window)
  call set_up_view

  call pack([prgb, 3], [.35, .35, .38])
  call pslsr(ws, 1, pamb, lines, record)
  call pack([prgb, 3], [.5, .6, -.9, .8, .78, .72])
  call pslsr(ws, 2, pdire, lines, record)

  call popst(surface)
  call pads(1, [ground])
  do row = 0, tiles - 1
    do column = 0, tiles - 1
      tile = 1 + tiles * row + column
      call pspkid(tile)
      call pads(1, [tile])
      call add_tile(column - tiles / 2., row - tiles / 2.)
      call pres(1, [tile])
    end do
  end do
  call pclst

  call popst(scene)
  call psvwi(view)
  call pshrid(1)
  call psis(psolid)
  call pslss(2, [1, 2], 0, [0])
  call psrfm(padsrm)
  call pack([prgb, 3], [1., 1., .25, 30., 1., 1., 1.])
  call psrfp(psrpt, lines, record)
  call psism(pdnis)
  call pack([1, pssvd, 1, bands, prgb, 3], [lowest, highest, scale])
  call psdmm(psudm, lines, record)
  call pexst(surface)
  call pclst
  call ppost(ws, scene, 0.)

  call pspkft(ws, 1, 1, [ground], 0, [0])
  do
    call prqpk(ws, 1, 2, status, depth, path)
    if (status /= pok) exit
    tile = path(2, depth)
    print '(a, i0)', 'tile ', tile
    call pshlft(ws, 1, [tile], 0, [0])
  end do
  call pclwk(ws)
  call pclph

contains

  subroutine set_up_view
    real, parameter :: whole(6) = [0., 1., 0., 1., 0., 1.]
    real :: camera(14), orientation(4, 4), mapping(4, 4)
    call pscr(ws, 0, 3, [.07, .08, .11])
    call pshrm(ws, 1)
    call pxclat([5., -10., 11.], [0., 0., -.2], [0., 0., 1.], .55, error, camera)
    call pxevcm(camera, ppers, whole, error, orientation, mapping)
    call psvwr3(ws, view, orientation, mapping, whole, pclip, pclip, pclip)
  end subroutine

  subroutine pack(integers, reals)
    integer, intent(in) :: integers(:)
    real, intent(in) :: reals(:)
    call pprec(size(integers), integers, size(reals), reals, 0, [0], [' '], size(record), &
               error, lines, record)
  end subroutine

  elemental real function height(x, y)
    real, intent(in) :: x, y
    height = 1.7 * exp(-(x + 1)**2 - (y - 1)**2 / 2) + exp(-2 * (x - 1.5)**2 - 2 * (y - 1)**2) &
             - .7 * exp(-(x - .5)**2 - (y + 1.3)**2) + .12 * sin(2 * x + y)
  end function

  ! A unit square of the surface, as a mesh of n by n vertices.
  subroutine add_tile(left, near)
    real, intent(in) :: left, near
    real, parameter :: step = .01, none(1) = 0
    real, dimension(n, n) :: x, y, z, nx, ny, nz
    integer :: i
    do i = 1, n
      x(i, :) = left + (i - 1.) / (n - 1)
      y(:, i) = near + (i - 1.) / (n - 1)
    end do
    z = height(x, y)
    nx = height(x - step, y) - height(x + step, y)
    ny = height(x, y - step) - height(x, y + step)
    nz = 2 * step
    call pqm3d(pfno, peno, pcdnd, prgb, 3, n, n, &     ! what is given, and the size
               [0], none, none, none, none, 0, none, &  ! for facets, nothing
               [0], &                                   ! for edges, nothing
               x, y, z, [0], none, nx, ny, nz, 1, z)    ! for vertices, all but colours
  end subroutine
end program
