! What a type of workstation says that it offers of PHIGS PLUS.
program facilities
  implicit none
  include 'phigsf77.h'
  integer, parameter :: png = 5
  character(80) :: rec(1), none(1)
  integer :: err, i(8), ldr, il, rl, sl, length
  real :: r(3)

  call pqdcf(png, err, i(1)); call check_int(err, 2, 'PHIGS is closed')
  call popph(6, 0)
  call pqdcf(-77, err, i(1)); call check_int(err, 52, 'an unknown type')
  call pqdcf(png, err, i(1)); call are([2])
  call pqdcmf(png, 3, err, i(1), i(2)); call are([5, PHSV])
  call pqrcmf(png, 4, err, i(1), i(2)); call are([4, PHLS])
  call pqdcwp(png, err, i(1), i(2), i(3), i(4), i(5), i(6)); call are(spread(PIMM, 1, 6))
  call pqplfp(png, 1, 2, err, i(5), i(1), i(2), r(1), r(2), r(3), i(3), i(4), i(6))
  call are([1, 0, 2, PCPLS]); call check_real(r(1), 1., 'the nominal width')
  call pqif(png, 1, 1, err, i(1), i(2), i(3), i(4), length)
  call pqifp(png, 2, 1, 5, err, i(1), i(2), i(6), i(7), i(3), i(4), i(5)); call are([5, PSOLID, 5, PDNIS, length])
  call pqdmf(png, 5, err, i(1), i(2), i(3)); call are([5, PBNUDM, 1])
  call pqrff(png, 4, 1, err, i(1), i(2), i(3), i(4), i(5)); call are([4, PADSRM, 1, PSRPT, 4])
  call pqcvf(png, 11, err, i(1), i(2), i(3)); call are([32, 11, PRDCA])
  call pqbssf(png, 6, err, i(1), i(2), i(3)); call are([32, 11, PPDWSA])
  call pqtcf(png, 2, err, i(1), i(2), i(3)); call are([32, 11, PCBNCA])
  call pqpsf(png, 5, err, i(1), i(2), i(3)); call are([5, PLCWPC, 1])
  call pqlsf(png, 4, err, i(1), i(2), length, i(3)); call are([4, PSPOT, 2])
  call check(length >= 8, 'lights that may be on at once')
  call pqlsf(png, 5, err, i(1), i(2), length, i(3)); call check_int(err, 2002, 'there is no fifth type')
  call pqwslp(png, err, i(1), i(2), i(3), i(4), i(5), i(6)); call are(spread(length, 1, 6))
  call pqcmf(png, 3, err, i(1), i(2), i(3)); call are([3, PSUDN, 1])
  call pqcmmf(png, PTRUE, 1, err, ldr, rec)
  call purec(ldr, rec, 8, 3, 1, err, il, i, rl, r, sl, i(8:), none); call are([256**3])
  call pqcmmf(png, 4, 1, err, ldr, rec); call check_int(err, 126, 'an unknown method')
  call popwk(1, 21, 80791)
  call pqcms(1, PTRUE, 1, err, ldr, rec)
  call purec(ldr, rec, 8, 3, 1, err, il, i, rl, r, sl, i(8:), none); call are([256])

contains

  subroutine are(numbers)
    integer, intent(in) :: numbers(:)
    call check_int(err, 0, 'an inquiry')
    call check_reals(size(numbers), real(i), real(numbers), 'the answers')
    i = -1
  end subroutine
end program
