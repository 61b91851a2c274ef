subroutine count_call(number)
  implicit none
  integer :: number, total, state
  common /calls/ total
  call pqsys(state) ! The library may be called from here.
  total = total + number
end subroutine

program attributes
  use scene
  implicit none
  external count_call
  integer :: total, errind, count, gseid, dependent
  common /calls/ total
  call begin_scene()
  call pshlft(1, 1, [7], 0, [0])
  call pxsamm(1, PON)
  call pxsaai(POFF); call remake_current()

  call pxstra(.75); call remake_current(); call square(white, .1, .9, .5)
  call psalch(.75); call remake_current(); call square(white, .3, .9, .5)
  call psalch(1.)
  call pxshlc(PRGB, 3, 0, [0., 1., 1.]); call remake_current()
  call square(red, .5, .9, .5)
  call pads(1, [7]); call square(red, .7, .9, .5)
  call pxshlc(PINDIR, 0, blue, [0.]); call remake_current(); call square(red, .9, .9, .5)
  call pres(1, [7])

  ! Each green square lies 0.01, or 655 units, behind a red one.
  call square(red, .1, .7, .5); call square(red, .3, .7, .5)
  call pxszbs(600); call square(green, .1, .7, .49)
  call pxszbs(700); call remake_current(); call square(green, .3, .7, .49)
  call pxszbs(0)
  call square(red, .55, .7, .5); call square(red, .85, .7, .5)
  call psedfg(PON); call psedci(yellow); call psewsc(5.)
  call square(green, .5, .7, .49)
  call pxszes(700); call remake_current(); call square(green, .8, .7, .49)
  call psedfg(POFF)

  call pxscaa(PCAHR, PCAVB); call remake_current()
  call pca(.25, .5, .5, .6, 3, 2, 1, 1, 3, 2, reshape([(magenta, count = 1, 6)], [3, 2]))
  call pxscaa(4, 0); call check_error(-604, 'an unknown alignment')

  call ppl(2, [.1, .4], [.3, .37])
  call pxsaai(PON); call ppl(2, [.6, .9], [.3, .37])
  call pxsaai(PXAAMK); call ppl(2, [.1, .4], [.1, .17])

  call pxnoop(8); call check_current(PEGSE, [PXGNOP], [real ::]); call remake_current()
  call pxsufc(5); call remake_current(); call pxsufc(30); call pxsufc(400)
  call pxsuf(5, count_call); call pxsuf(30, count_call)
  call pclst()
  total = 0
  call prst(1, PALWAY)
  call check_int(total, 35, 'each numbered function is called once')

  call pqgsef(2, errind, count, gseid, dependent)
  call check(errind == 0 .and. count == 14 .and. gseid == PXGTRA, 'the list of GSEs')
  call end_scene()
end program
