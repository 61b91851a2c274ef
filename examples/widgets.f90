! The valuator, choice and string devices, each with its data record. It prints what they report.
program widgets
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, window = 8887, no_integers(0) = 0
  real, parameter :: no_reals(0) = 0, long_wait = 86400
  character(12), parameter :: gauge(4) = [character(12) :: 'Pressure', '%.1f bar', 'low', 'high']
  character(80) :: record(4), text
  integer :: lines, device, class, workstation, status, number
  real :: value

  call pxset_conf_param(ws, 'sz', '800x360')
  call popph(0, 0)
  call popwk(ws, 0, window)
  call pswkw(ws, 0., 1., 0., .45)
  call pscr(ws, 0, 3, [.07, .08, .11])

  ! A slider, a dial and an upright slider. The four numbers after the type are the echo area.
  call pack(no_integers, [0., 100.], gauge)
  call pinvl(ws, 1, 37.5, -1, 10., 260., 290., 350., lines, record)
  call pinvl(ws, 2, 70., -2, 10., 170., 110., 270., lines, record)
  call pinvl(ws, 3, 70., -3, 185., 275., 80., 270., lines, record)

  ! Buttons with lamps, a scrolling menu and a row of buttons. The last string is the title.
  call pack([pon, poff, pon], no_reals, [character(12) :: 'Grid', 'Axes', 'Labels', 'Show layers'])
  call pinch(ws, 3, pnchoi, 0, -6, 290., 430., 225., 350., lines, record)
  call pack([(pon, number = 1, 6)], no_reals, &
            [character(12) :: 'Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot', 'Files'])
  call pinch(ws, 4, pok, 2, -8, 450., 580., 200., 350., lines, record)
  call pack(no_integers, no_reals, [character(12) :: 'First', 'Previous', 'Next', 'Last', 'Event'])
  call pinch(ws, 5, pnchoi, 0, -4, 304., 790., 90., 155., lines, record)
  call pack(no_integers, no_reals, [character(12) ::])
  call pinch(ws, 6, pnchoi, 0, 1, 640., 790., 170., 350., lines, record)

  ! A text field of 72 bytes, with the cursor before the 16th character.
  call pack([72, 16], no_reals, ['Title'])
  call pinst(ws, 1, 15, 'Run 1994, day 3', -1, 10., 790., 10., 70., lines, record)

  do device = 1, 3
    call psvlm(ws, device, pevent, pecho)
  end do
  do device = 3, 6
    call pschm(ws, device, pevent, pecho)
  end do
  call psstm(ws, 1, pevent, pecho)

  do
    call pwait(long_wait, workstation, class, device)
    select case (class)
    case (pvalua)
      call pgtvl(value)
      print '(a, i0, a, f0.1)', 'valuator ', device, ': ', value
    case (pchoic)
      call pgtch(status, number)
      print '(a, i0, a, i0)', 'choice ', device, ': ', number
    case (pstrin)
      call pgtst(number, text)
      print '(2a)', 'string: ', text(:number)
    case default
      exit
    end select
  end do
  call pclwk(ws)
  call pclph

contains

  subroutine pack(integers, reals, strings)
    integer, intent(in) :: integers(:)
    real, intent(in) :: reals(:)
    character(*), intent(in) :: strings(:)
    integer :: error
    call pprec(size(integers), integers, size(reals), reals, size(strings), len_trim(strings), &
               strings, size(record), error, lines, record)
  end subroutine
end program
