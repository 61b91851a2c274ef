! A robot's arm as a network of structures, moved by editing. docs/tutorial.md explains it.
program arm
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, window = 8887, view = 1, joint = 1, frames = 60
  integer, parameter :: scene = 1, upper_arm = 2, forearm = 3, hand = 4, cube = 5
  integer, parameter :: slate = 2, amber = 3, steel = 4
  real, parameter :: whole(6) = [0., 1., 0., 1., 0., 1.]
  real :: camera(14), orientation(4, 4), mapping(4, 4), t
  integer :: error, frame

  call popph(0, 0)
  call popwk(ws, 0, window)
  call pscr(ws, 0, 3, [.97, .96, .93])
  call pscr(ws, 1, 3, [.15, .16, .20])
  call pscr(ws, slate, 3, [.42, .50, .62])
  call pscr(ws, amber, 3, [1., .62, .15])
  call pscr(ws, steel, 3, [.80, .84, .89])
  call pshrm(ws, 1)
  call pxclat([5.5, 6., 11.], [.7, 2.1, 0.], [0., 1., 0.], .62, error, camera)
  call pxevcm(camera, ppers, whole, error, orientation, mapping)
  call psvwr3(ws, view, orientation, mapping, whole, pclip, pclip, pclip)
  call build_cube

  call popst(scene)
  call psvwi(view)
  call pshrid(1)
  call psis(psolid)
  call psedfg(pon)
  call psewsc(1.5)
  call part(slate, [0., -.7, 0.], [2.6, .2, 2.6])
  call part(steel, [0., -.3, 0.], [1.3, .6, 1.3])
  call limb(upper_arm, 0.)
  call pclst

  call popst(upper_arm)
  call part(slate, [0., .1, 0.], [.8, .8, .9])
  call part(amber, [0., 1.4, 0.], [.55, 2.8, .6])
  call limb(forearm, 2.8)
  call pclst

  call popst(forearm)
  call part(slate, [0., 0., 0.], [.7, .7, .8])
  call part(amber, [0., 1., 0.], [.42, 2., .46])
  call limb(hand, 2.)
  call pclst

  call popst(hand)
  call part(slate, [0., 0., 0.], [.5, .5, .6])
  call part(steel, [0., .35, 0.], [.9, .2, .4])
  call part(steel, [-.38, .75, 0.], [.14, .6, .3])
  call part(steel, [.38, .75, 0.], [.14, .6, .3])
  call pclst

  call psdus(ws, pwaitd, pnive)
  call ppost(ws, scene, 0.)
  call psedm(preplc)
  do frame = 0, frames
    t = real(frame) / frames
    call bend(scene, .6 - .9 * t)
    call bend(upper_arm, -.9 - .5 * t)
    call bend(forearm, .4 - 1.5 * t)
    call puwk(ws, pperfo)
  end do
  call pclwk(ws)
  call pclph

contains

  ! A cube of side 1 about the origin, with no colour of its own.
  subroutine build_cube
    real :: corners(4, 3)
    integer :: axis, side
    call popst(cube)
    do axis = 1, 3
      do side = -1, 1, 2
        corners(:, axis) = .5 * side
        corners(:, mod(axis, 3) + 1) = [-.5, .5, .5, -.5]
        corners(:, mod(axis + 1, 3) + 1) = [-.5, -.5, .5, .5]
        call pfas3(1, [4], corners(:, 1), corners(:, 2), corners(:, 3))
      end do
    end do
    call pclst
  end subroutine

  subroutine part(colour, centre, sides)
    integer, intent(in) :: colour
    real, intent(in) :: centre(3), sides(3)
    real :: matrix(4, 4)
    call pbltm3(0., 0., 0., centre(1), centre(2), centre(3), 0., 0., 0., &
                sides(1), sides(2), sides(3), error, matrix)
    call pslmt3(matrix, pcrepl)
    call psici(colour)
    call pexst(cube)
  end subroutine

  subroutine limb(structure, height)
    integer, intent(in) :: structure
    real, intent(in) :: height
    real :: matrix(4, 4)
    call ptr3(0., height, 0., error, matrix)
    call pslmt3(matrix, pcrepl)
    call plb(joint)
    call proz(0., error, matrix)
    call pslmt3(matrix, pcpre)
    call pexst(structure)
  end subroutine

  subroutine bend(structure, angle)
    integer, intent(in) :: structure
    real, intent(in) :: angle
    real :: matrix(4, 4)
    call proz(angle, error, matrix)
    call popst(structure)
    call psep(0)
    call pseplb(joint)
    call posep(1)
    call pslmt3(matrix, pcpre)
    call pclst
  end subroutine
end program
