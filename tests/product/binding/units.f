C     Fortran 77 that sends errors, a picture and an archive to units
C     that it has opened. It reads the archive back on another unit.
      PROGRAM UNITS
      IMPLICIT NONE
      INTEGER ERRIND, COUNT, STRID
      REAL X(4), Y(4)
      DATA X /0.0, 0.5, 0.5, 0.0/, Y /0.0, 0.0, 1.0, 1.0/
      OPEN (11, FILE='the log.txt', STATUS='OLD')
      OPEN (12, FILE='left.png', STATUS='UNKNOWN')
      OPEN (13, FILE='kept.par', STATUS='UNKNOWN')
      OPEN (14, FILE='notes.txt', STATUS='NEW')
      WRITE (11, '(A)') 'first'
      WRITE (14, '(A)') 'mine'
      CALL POPPH(11, 0)
      CALL PCLST
      WRITE (11, '(A)') 'second'
      CALL POPST(7)
      CALL PSIS(1)
      CALL PSICI(2)
      CALL PFA(4, X, Y)
      CALL PATR3(0.7, 0.5, 0.5, 0.0, 0.0, 0.0, 'A label')
      CALL PCLST
      CALL POPARF(1, 13)
      CALL PARAST(1)
      CALL PCLARF(1)
      REWIND (13)
      CLOSE (13)
      CALL PDAS
      OPEN (15, FILE='kept.par', STATUS='OLD')
      CALL POPARF(1, 15)
      CALL PRAST(1)
      CALL PCLARF(1)
      CALL PQSID(1, ERRIND, COUNT, STRID)
      WRITE (11, '(A, I1)') 'retrieved ', STRID
      CALL POPWK(1, 12, 5)
      CALL PPOST(1, 7, 1.0)
      CALL PCLWK(1)
      CLOSE (12)
C     The program's own record, still in its buffer, keeps a picture out.
      CALL POPWK(2, 14, 5)
      CALL PCLWK(2)
C     Nothing has been opened on this unit.
      CALL POPWK(3, 16, 5)
      CALL PCLWK(3)
      CALL PCLPH
      WRITE (11, '(A)') 'last'
      END
