! The constants of PHIGS and the interfaces of its routines.
! Generated from functions/ and src/ by `make interfaces`. Do not edit.
! PERHND is left out, so that a program's own PERHND may use this module.

module phigs
  implicit none
      INTEGER PRGBA
      PARAMETER (PRGBA = -1)
      INTEGER PXFONT_STPL
      PARAMETER (PXFONT_STPL = -39)
      INTEGER PXFONT_SROM
      PARAMETER (PXFONT_SROM = -40)
      INTEGER PXFONT_CROM
      PARAMETER (PXFONT_CROM = -41)
      INTEGER PXFONT_DROM
      PARAMETER (PXFONT_DROM = -42)
      INTEGER PXFONT_TROM
      PARAMETER (PXFONT_TROM = -43)
      INTEGER PXFONT_SSCR
      PARAMETER (PXFONT_SSCR = -44)
      INTEGER PXFONT_CSCR
      PARAMETER (PXFONT_CSCR = -45)
      INTEGER PXFONT_SGRE
      PARAMETER (PXFONT_SGRE = -46)
      INTEGER PXFONT_CGRE
      PARAMETER (PXFONT_CGRE = -47)
      INTEGER PXFONT_GGER
      PARAMETER (PXFONT_GGER = -48)
      INTEGER PXFONT_GITA
      PARAMETER (PXFONT_GITA = -49)
      INTEGER PXFONT_GENG
      PARAMETER (PXFONT_GENG = -50)
      INTEGER PXFONT_CCYR
      PARAMETER (PXFONT_CCYR = -51)
      INTEGER PXFONT_UMAT
      PARAMETER (PXFONT_UMAT = -52)
      INTEGER PXFONT_LMAT
      PARAMETER (PXFONT_LMAT = -53)
      INTEGER PXFONT_MUSI
      PARAMETER (PXFONT_MUSI = -54)
      INTEGER PXFONT_METE
      PARAMETER (PXFONT_METE = -55)
      INTEGER PXFONT_SYMB
      PARAMETER (PXFONT_SYMB = -56)
      INTEGER PXFONT_ASTR
      PARAMETER (PXFONT_ASTR = -57)
      INTEGER PXFONT_CITA
      PARAMETER (PXFONT_CITA = -58)
      INTEGER PXFONT_TITA
      PARAMETER (PXFONT_TITA = -59)
      INTEGER PXFONT_COUR
      PARAMETER (PXFONT_COUR = -60)
      INTEGER PXFONT_COIT
      PARAMETER (PXFONT_COIT = -61)
      INTEGER PXFONT_COBO
      PARAMETER (PXFONT_COBO = -62)
      INTEGER PXFONT_COBI
      PARAMETER (PXFONT_COBI = -63)
      INTEGER PXFONT_SSER
      PARAMETER (PXFONT_SSER = -64)
      INTEGER PXFONT_SSIT
      PARAMETER (PXFONT_SSIT = -65)
      INTEGER PXFONT_SSBO
      PARAMETER (PXFONT_SSBO = -66)
      INTEGER PXFONT_SSBI
      PARAMETER (PXFONT_SSBI = -67)
      INTEGER PXFONT_SERR
      PARAMETER (PXFONT_SERR = -68)
      INTEGER PXFONT_SRIT
      PARAMETER (PXFONT_SRIT = -69)
      INTEGER PXFONT_SRBO
      PARAMETER (PXFONT_SRBO = -70)
      INTEGER PXFONT_SRBI
      PARAMETER (PXFONT_SRBI = -71)
      INTEGER PXFONT_OSYM
      PARAMETER (PXFONT_OSYM = -72)

! Workstation category.
      INTEGER POUTPT
      PARAMETER (POUTPT = 0)
      INTEGER PINPUT
      PARAMETER (PINPUT = 1)
      INTEGER POUTIN
      PARAMETER (POUTIN = 2)
      INTEGER PMO
      PARAMETER (PMO = 3)
      INTEGER PMI
      PARAMETER (PMI = 4)

! Workstation class.
      INTEGER PVECTR
      PARAMETER (PVECTR = 0)
      INTEGER PRASTR
      PARAMETER (PRASTR = 1)
      INTEGER POTHWK
      PARAMETER (POTHWK = 2)

! Device coordinate units.
      INTEGER PMETRE
      PARAMETER (PMETRE = 0)
      INTEGER POTHU
      PARAMETER (POTHU = 1)

! Control flag.
      INTEGER PCONDI
      PARAMETER (PCONDI = 0)
      INTEGER PALWAY
      PARAMETER (PALWAY = 1)

! Regeneration flag.
      INTEGER PPOSTP
      PARAMETER (PPOSTP = 0)
      INTEGER PPERFO
      PARAMETER (PPERFO = 1)

! Deferral mode.
      INTEGER PASAP
      PARAMETER (PASAP = 0)
      INTEGER PBNIG
      PARAMETER (PBNIG = 1)
      INTEGER PBNIL
      PARAMETER (PBNIL = 2)
      INTEGER PASTI
      PARAMETER (PASTI = 3)
      INTEGER PWAITD
      PARAMETER (PWAITD = 4)

! Modification mode.
      INTEGER PNIVE
      PARAMETER (PNIVE = 0)
      INTEGER PUWOR
      PARAMETER (PUWOR = 1)
      INTEGER PUQUM
      PARAMETER (PUQUM = 2)

! Display surface.
      INTEGER PNEMPT
      PARAMETER (PNEMPT = 0)
      INTEGER PEMPTY
      PARAMETER (PEMPTY = 1)

! State of the visual representation.
      INTEGER PVROK
      PARAMETER (PVROK = 0)
      INTEGER PVRDFR
      PARAMETER (PVRDFR = 1)
      INTEGER PVRSIM
      PARAMETER (PVRSIM = 2)

! Update state.
      INTEGER PNPEND
      PARAMETER (PNPEND = 0)
      INTEGER PPEND
      PARAMETER (PPEND = 1)

! Dynamic modification.
      INTEGER PIRG
      PARAMETER (PIRG = 0)
      INTEGER PIMM
      PARAMETER (PIMM = 1)
      INTEGER PCBS
      PARAMETER (PCBS = 2)

! Current or requested values.
      INTEGER PCURVL
      PARAMETER (PCURVL = 0)
      INTEGER PRQSVL
      PARAMETER (PRQSVL = 1)

! Workstation dependency.
      INTEGER PWKI
      PARAMETER (PWKI = 0)
      INTEGER PWKD
      PARAMETER (PWKD = 1)

! Attributes that a generalized primitive uses.
      INTEGER PPLATT
      PARAMETER (PPLATT = 0)
      INTEGER PPMATT
      PARAMETER (PPMATT = 1)
      INTEGER PTXATT
      PARAMETER (PTXATT = 2)
      INTEGER PINATT
      PARAMETER (PINATT = 3)
      INTEGER PEDATT
      PARAMETER (PEDATT = 4)

! Colour available.
      INTEGER PMONOC
      PARAMETER (PMONOC = 0)
      INTEGER PCOLOR
      PARAMETER (PCOLOR = 1)

! Colour models.
      INTEGER PRGB
      PARAMETER (PRGB = 1)
      INTEGER PCIE
      PARAMETER (PCIE = 2)
      INTEGER PHSV
      PARAMETER (PHSV = 3)
      INTEGER PHLS
      PARAMETER (PHLS = 4)

! Input class.
      INTEGER PNCLAS
      PARAMETER (PNCLAS = 0)
      INTEGER PLOCAT
      PARAMETER (PLOCAT = 1)
      INTEGER PSTROK
      PARAMETER (PSTROK = 2)
      INTEGER PVALUA
      PARAMETER (PVALUA = 3)
      INTEGER PCHOIC
      PARAMETER (PCHOIC = 4)
      INTEGER PPICK
      PARAMETER (PPICK = 5)
      INTEGER PSTRIN
      PARAMETER (PSTRIN = 6)

! Operating mode.
      INTEGER PREQU
      PARAMETER (PREQU = 0)
      INTEGER PSAMPL
      PARAMETER (PSAMPL = 1)
      INTEGER PEVENT
      PARAMETER (PEVENT = 2)

! Echo switch.
      INTEGER PNECHO
      PARAMETER (PNECHO = 0)
      INTEGER PECHO
      PARAMETER (PECHO = 1)

! Input status.
      INTEGER PNONE
      PARAMETER (PNONE = 0)
      INTEGER POK
      PARAMETER (POK = 1)
      INTEGER PNPICK
      PARAMETER (PNPICK = 2)
      INTEGER PNCHOI
      PARAMETER (PNCHOI = 2)

! Simultaneous events.
      INTEGER PNMORE
      PARAMETER (PNMORE = 0)
      INTEGER PMORE
      PARAMETER (PMORE = 1)

! How locator echo type 5 is drawn.
      INTEGER PPLINE
      PARAMETER (PPLINE = 0)
      INTEGER PFILLA
      PARAMETER (PFILLA = 1)
      INTEGER PFILAS
      PARAMETER (PFILAS = 2)
      INTEGER PXESTX
      PARAMETER (PXESTX = -2410)
      INTEGER PXGUFC
      PARAMETER (PXGUFC = -101)
      INTEGER PXGTRA
      PARAMETER (PXGTRA = -102)
      INTEGER PXGZBS
      PARAMETER (PXGZBS = -103)
      INTEGER PXGZES
      PARAMETER (PXGZES = -104)
      INTEGER PXGHLC
      PARAMETER (PXGHLC = -105)
      INTEGER PXGAAI
      PARAMETER (PXGAAI = -106)
      INTEGER PXGCAA
      PARAMETER (PXGCAA = -107)
      INTEGER PXGNOP
      PARAMETER (PXGNOP = -108)
      INTEGER PXGALP
      PARAMETER (PXGALP = -109)
      INTEGER PXGCFL
      PARAMETER (PXGCFL = -110)
      INTEGER PXGRFL
      PARAMETER (PXGRFL = -111)
      INTEGER PXGTXM
      PARAMETER (PXGTXM = -112)
      INTEGER PXGCIR
      PARAMETER (PXGCIR = -101)
      INTEGER PXGARC
      PARAMETER (PXGARC = -102)
      INTEGER PXGELL
      PARAMETER (PXGELL = -103)
      INTEGER PXGEAR
      PARAMETER (PXGEAR = -104)
      INTEGER PXPL
      PARAMETER (PXPL = 1)
      INTEGER PXFA
      PARAMETER (PXFA = 2)
      INTEGER PXFAS
      PARAMETER (PXFAS = 3)
      INTEGER PXPM
      PARAMETER (PXPM = 4)
      INTEGER PXTALW
      PARAMETER (PXTALW = 1)
      INTEGER PXTNEV
      PARAMETER (PXTNEV = 2)
      INTEGER PXTON
      PARAMETER (PXTON = 3)
      INTEGER PXTOFF
      PARAMETER (PXTOFF = 4)
      INTEGER PXTNON
      PARAMETER (PXTNON = 5)
      INTEGER PXTNOF
      PARAMETER (PXTNOF = 6)
      INTEGER PXAALN
      PARAMETER (PXAALN = 2)
      INTEGER PXAAMK
      PARAMETER (PXAAMK = 4)
      INTEGER PXAATX
      PARAMETER (PXAATX = 8)
      INTEGER PXAASF
      PARAMETER (PXAASF = 16)
      INTEGER PXAAED
      PARAMETER (PXAAED = 32)
      INTEGER PXAALL
      PARAMETER (PXAALL = 62)
      INTEGER PCAHN
      PARAMETER (PCAHN = 0)
      INTEGER PCAHL
      PARAMETER (PCAHL = 1)
      INTEGER PCAHC
      PARAMETER (PCAHC = 2)
      INTEGER PCAHR
      PARAMETER (PCAHR = 3)
      INTEGER PCAVN
      PARAMETER (PCAVN = 0)
      INTEGER PCAVB
      PARAMETER (PCAVB = 1)
      INTEGER PCAVC
      PARAMETER (PCAVC = 2)
      INTEGER PCAVT
      PARAMETER (PCAVT = 3)
      INTEGER PXFNX
      PARAMETER (PXFNX = 0)
      INTEGER PXFPX
      PARAMETER (PXFPX = 1)
      INTEGER PXFNY
      PARAMETER (PXFNY = 2)
      INTEGER PXFPY
      PARAMETER (PXFPY = 3)
      INTEGER PXFNZ
      PARAMETER (PXFNZ = 4)
      INTEGER PXFPZ
      PARAMETER (PXFPZ = 5)
      INTEGER PXFALL
      PARAMETER (PXFALL = 6)
      INTEGER PXLEFT
      PARAMETER (PXLEFT = 0)
      INTEGER PXRITE
      PARAMETER (PXRITE = 1)
      INTEGER PXGLSH
      PARAMETER (PXGLSH = -120)

! Line joins.
      INTEGER PXJRND
      PARAMETER (PXJRND = 0)
      INTEGER PXJMIT
      PARAMETER (PXJMIT = 1)
      INTEGER PXJBEV
      PARAMETER (PXJBEV = 2)

! Line ends.
      INTEGER PXERND
      PARAMETER (PXERND = 0)
      INTEGER PXEFLT
      PARAMETER (PXEFLT = 1)
      INTEGER PXESQR
      PARAMETER (PXESQR = 2)
      INTEGER PIND
      PARAMETER (PIND = 0)

! A third value of the off and on switch in GPHIGS's files, which no function takes.
      INTEGER PACT
      PARAMETER (PACT = 2)
      INTEGER PEXPOS
      PARAMETER (PEXPOS = 10)
      INTEGER PRSIZE
      PARAMETER (PRSIZE = 11)
      INTEGER PENWIN
      PARAMETER (PENWIN = 12)
      INTEGER PEXWIN
      PARAMETER (PEXWIN = 13)

! Pick methods.
      INTEGER PXPKNR
      PARAMETER (PXPKNR = 0)
      INTEGER PXPKAL
      PARAMETER (PXPKAL = 1)
      INTEGER PINDIR
      PARAMETER (PINDIR = 0)
      INTEGER PFNO
      PARAMETER (PFNO = 0)
      INTEGER PFC
      PARAMETER (PFC = 1)
      INTEGER PFN
      PARAMETER (PFN = 2)
      INTEGER PFD
      PARAMETER (PFD = 3)
      INTEGER PFCN
      PARAMETER (PFCN = 4)
      INTEGER PFCD
      PARAMETER (PFCD = 5)
      INTEGER PFND
      PARAMETER (PFND = 6)
      INTEGER PFCND
      PARAMETER (PFCND = 7)
      INTEGER PCD
      PARAMETER (PCD = 0)
      INTEGER PCDC
      PARAMETER (PCDC = 1)
      INTEGER PCDN
      PARAMETER (PCDN = 2)
      INTEGER PCDD
      PARAMETER (PCDD = 3)
      INTEGER PCDCN
      PARAMETER (PCDCN = 4)
      INTEGER PCDCD
      PARAMETER (PCDCD = 5)
      INTEGER PCDND
      PARAMETER (PCDND = 6)
      INTEGER PCDCND
      PARAMETER (PCDCND = 7)
      INTEGER PENO
      PARAMETER (PENO = 0)
      INTEGER PEVF
      PARAMETER (PEVF = 1)
      INTEGER PAMB
      PARAMETER (PAMB = 1)
      INTEGER PDIRE
      PARAMETER (PDIRE = 2)
      INTEGER PPOSI
      PARAMETER (PPOSI = 3)
      INTEGER PSPOT
      PARAMETER (PSPOT = 4)
      INTEGER PNOPLS
      PARAMETER (PNOPLS = 1)
      INTEGER PCPLS
      PARAMETER (PCPLS = 2)
      INTEGER PNOIS
      PARAMETER (PNOIS = 1)
      INTEGER PCIS
      PARAMETER (PCIS = 2)
      INTEGER PDIS
      PARAMETER (PDIS = 3)
      INTEGER PDDIS
      PARAMETER (PDDIS = 4)
      INTEGER PDNIS
      PARAMETER (PDNIS = 5)
      INTEGER PNORM
      PARAMETER (PNORM = 1)
      INTEGER PARM
      PARAMETER (PARM = 2)
      INTEGER PADRM
      PARAMETER (PADRM = 3)
      INTEGER PADSRM
      PARAMETER (PADSRM = 4)
      INTEGER PSRPT
      PARAMETER (PSRPT = 1)
      INTEGER PNOFC
      PARAMETER (PNOFC = 0)
      INTEGER PBKFC
      PARAMETER (PBKFC = 1)
      INTEGER PFTFC
      PARAMETER (PFTFC = 2)
      INTEGER PSUPPR
      PARAMETER (PSUPPR = 0)
      INTEGER PALLOW
      PARAMETER (PALLOW = 1)
      INTEGER PRAT
      PARAMETER (PRAT = 0)
      INTEGER PNRAT
      PARAMETER (PNRAT = 1)
      INTEGER PWDCA
      PARAMETER (PWDCA = 1)
      INTEGER PCBNCA
      PARAMETER (PCBNCA = 2)
      INTEGER PCSWCA
      PARAMETER (PCSWCA = 3)
      INTEGER PCNSCA
      PARAMETER (PCNSCA = 4)
      INTEGER PCSDCA
      PARAMETER (PCSDCA = 5)
      INTEGER PCDWCA
      PARAMETER (PCDWCA = 6)
      INTEGER PCDNCA
      PARAMETER (PCDNCA = 7)
      INTEGER PCDDCA
      PARAMETER (PCDDCA = 8)
      INTEGER PRWCA
      PARAMETER (PRWCA = 9)
      INTEGER PRNCA
      PARAMETER (PRNCA = 10)
      INTEGER PRDCA
      PARAMETER (PRDCA = 11)
      INTEGER PWDSA
      PARAMETER (PWDSA = 1)
      INTEGER PCBNSA
      PARAMETER (PCBNSA = 2)
      INTEGER PCSWSA
      PARAMETER (PCSWSA = 3)
      INTEGER PCSNSA
      PARAMETER (PCSNSA = 4)
      INTEGER PCSDSA
      PARAMETER (PCSDSA = 5)
      INTEGER PPDWSA
      PARAMETER (PPDWSA = 6)
      INTEGER PPDNSA
      PARAMETER (PPDNSA = 7)
      INTEGER PPDDSA
      PARAMETER (PPDDSA = 8)
      INTEGER PRWSA
      PARAMETER (PRWSA = 9)
      INTEGER PRNSA
      PARAMETER (PRNSA = 10)
      INTEGER PRDSA
      PARAMETER (PRDSA = 11)
      INTEGER PCBKCA
      PARAMETER (PCBKCA = 2)
      INTEGER PCSNCA
      PARAMETER (PCSNCA = 4)
      INTEGER PCBKSA
      PARAMETER (PCBKSA = 2)
      INTEGER PCDWSA
      PARAMETER (PCDWSA = 6)
      INTEGER PCDNSA
      PARAMETER (PCDNSA = 7)
      INTEGER PCDDSA
      PARAMETER (PCDDSA = 8)
      INTEGER PNOPC
      PARAMETER (PNOPC = 1)
      INTEGER PWDPC
      PARAMETER (PWDPC = 2)
      INTEGER PICPC
      PARAMETER (PICPC = 3)
      INTEGER PLCMPC
      PARAMETER (PLCMPC = 4)
      INTEGER PLCWPC
      PARAMETER (PLCWPC = 5)
      INTEGER PUOSCP
      PARAMETER (PUOSCP = 0)
      INTEGER PUBKCP
      PARAMETER (PUBKCP = 1)
      INTEGER PCDM
      PARAMETER (PCDM = 1)
      INTEGER PSUDM
      PARAMETER (PSUDM = 2)
      INTEGER PSNUDM
      PARAMETER (PSNUDM = 3)
      INTEGER PBUDM
      PARAMETER (PBUDM = 4)
      INTEGER PBNUDM
      PARAMETER (PBNUDM = 5)
      INTEGER PSSCA
      PARAMETER (PSSCA = 0)
      INTEGER PSSVC
      PARAMETER (PSSVC = 1)
      INTEGER PSSVD
      PARAMETER (PSSVD = 2)
      INTEGER PSSFC
      PARAMETER (PSSFC = 3)
      INTEGER PSSFD
      PARAMETER (PSSFD = 4)
      INTEGER PTRUE
      PARAMETER (PTRUE = 1)
      INTEGER PSUD
      PARAMETER (PSUD = 2)
      INTEGER PSUDN
      PARAMETER (PSUDN = 3)
      INTEGER PXVCF
      PARAMETER (PXVCF = 1)
      INTEGER PXVCL
      PARAMETER (PXVCL = 2)
      INTEGER PXVOM
      PARAMETER (PXVOM = 4)
      INTEGER PXVMM
      PARAMETER (PXVMM = 8)
      INTEGER PXVEYE
      PARAMETER (PXVEYE = 16)
      INTEGER PXVA51
      PARAMETER (PXVA51 = 32)
      INTEGER PXVA52
      PARAMETER (PXVA52 = 31)
      INTEGER PXCXY
      PARAMETER (PXCXY = 1)
      INTEGER PXCBK
      PARAMETER (PXCBK = 2)
      INTEGER PXCFT
      PARAMETER (PXCFT = 4)
      INTEGER PXCALL
      PARAMETER (PXCALL = 7)
      INTEGER PXEIMP
      PARAMETER (PXEIMP = 0)
      INTEGER PXEDIR
      PARAMETER (PXEDIR = 1)
      INTEGER PXEPOS
      PARAMETER (PXEPOS = 2)
      INTEGER PXHNO
      PARAMETER (PXHNO = 0)
      INTEGER PXHID
      PARAMETER (PXHID = 1)
      INTEGER PXHTR
      PARAMETER (PXHTR = 2)
      INTEGER PXHRO
      PARAMETER (PXHRO = 4)
      INTEGER PXHRF
      PARAMETER (PXHRF = 8)
      INTEGER PXHUS
      PARAMETER (PXHUS = 16)
      INTEGER PXHNUS
      PARAMETER (PXHNUS = 32)
      INTEGER PXHSH
      PARAMETER (PXHSH = 64)
      INTEGER PXHPP
      PARAMETER (PXHPP = 128)
      INTEGER PXHNPP
      PARAMETER (PXHNPP = 256)
      INTEGER PXH2PA
      PARAMETER (PXH2PA = 512)
      INTEGER PXH2PE
      PARAMETER (PXH2PE = 1024)
      INTEGER PXHZE
      PARAMETER (PXHZE = 2048)
      INTEGER PXHSU
      PARAMETER (PXHSU = 4096)
      INTEGER PXHNSU
      PARAMETER (PXHNSU = 8192)
      INTEGER PXREGION_VIEW_ID
      PARAMETER (PXREGION_VIEW_ID = 0)
      INTEGER PXREGION_NPC
      PARAMETER (PXREGION_NPC = 1)
      INTEGER PXREGION_DC
      PARAMETER (PXREGION_DC = 2)

! ======== Control and errors ========

! Whether PHIGS is open.
      INTEGER PPHCL
      PARAMETER (PPHCL = 0)
      INTEGER PPHOP
      PARAMETER (PPHOP = 1)

! Whether any workstation is open.
      INTEGER PWSCL
      PARAMETER (PWSCL = 0)
      INTEGER PWSOP
      PARAMETER (PWSOP = 1)

! Where new elements go.
      INTEGER PSTCL
      PARAMETER (PSTCL = 0)
      INTEGER PSTOP
      PARAMETER (PSTOP = 1)
      INTEGER PPIPO
      PARAMETER (PPIPO = 2)
      INTEGER PSTNOP
      PARAMETER (PSTNOP = 3)

! Whether any archive is open.
      INTEGER PARCL
      PARAMETER (PARCL = 0)
      INTEGER PAROP
      PARAMETER (PAROP = 1)

! Whether errors reach the handler.
      INTEGER POFF
      PARAMETER (POFF = 0)
      INTEGER PON
      PARAMETER (PON = 1)

! Which values an inquiry about a table returns.
      INTEGER PSET
      PARAMETER (PSET = 0)
      INTEGER PREALI
      PARAMETER (PREALI = 1)

! ======== Primitives, attributes and transformations ========

! How exactly text must follow its attributes. Here all three do so fully.
      INTEGER PSTRP
      PARAMETER (PSTRP = 0)
      INTEGER PCHARP
      PARAMETER (PCHARP = 1)
      INTEGER PSTRKP
      PARAMETER (PSTRKP = 2)

! The direction from one character to the next.
      INTEGER PRIGHT
      PARAMETER (PRIGHT = 0)
      INTEGER PLEFT
      PARAMETER (PLEFT = 1)
      INTEGER PUP
      PARAMETER (PUP = 2)
      INTEGER PDOWN
      PARAMETER (PDOWN = 3)

! Which side of a text lies at its position.
      INTEGER PAHNOR
      PARAMETER (PAHNOR = 0)
      INTEGER PALEFT
      PARAMETER (PALEFT = 1)
      INTEGER PACENT
      PARAMETER (PACENT = 2)
      INTEGER PARITE
      PARAMETER (PARITE = 3)

! Which level of a text lies at its position.
      INTEGER PAVNOR
      PARAMETER (PAVNOR = 0)
      INTEGER PATOP
      PARAMETER (PATOP = 1)
      INTEGER PACAP
      PARAMETER (PACAP = 2)
      INTEGER PAHALF
      PARAMETER (PAHALF = 3)
      INTEGER PABASE
      PARAMETER (PABASE = 4)
      INTEGER PABOTT
      PARAMETER (PABOTT = 5)

! How an area is filled.
      INTEGER PHOLLO
      PARAMETER (PHOLLO = 0)
      INTEGER PSOLID
      PARAMETER (PSOLID = 1)
      INTEGER PPATTR
      PARAMETER (PPATTR = 2)
      INTEGER PHATCH
      PARAMETER (PHATCH = 3)
      INTEGER PISEMP
      PARAMETER (PISEMP = 4)

! Where an aspect comes from.
      INTEGER PBUNDL
      PARAMETER (PBUNDL = 0)
      INTEGER PINDIV
      PARAMETER (PINDIV = 1)

! An aspect that can be bundled, listed here with the function that sets it individually.
      INTEGER PLN
      PARAMETER (PLN = 0)
      INTEGER PLWSC
      PARAMETER (PLWSC = 1)
      INTEGER PPLCI
      PARAMETER (PPLCI = 2)
      INTEGER PMK
      PARAMETER (PMK = 3)
      INTEGER PMKSC
      PARAMETER (PMKSC = 4)
      INTEGER PPMCI
      PARAMETER (PPMCI = 5)
      INTEGER PTXFN
      PARAMETER (PTXFN = 6)
      INTEGER PTXPR
      PARAMETER (PTXPR = 7)
      INTEGER PCHXP
      PARAMETER (PCHXP = 8)
      INTEGER PCHSP
      PARAMETER (PCHSP = 9)
      INTEGER PTXCI
      PARAMETER (PTXCI = 10)
      INTEGER PIS
      PARAMETER (PIS = 11)
      INTEGER PISI
      PARAMETER (PISI = 12)
      INTEGER PICI
      PARAMETER (PICI = 13)
      INTEGER PEDFG
      PARAMETER (PEDFG = 14)
      INTEGER PEDT
      PARAMETER (PEDT = 15)
      INTEGER PEWSC
      PARAMETER (PEWSC = 16)
      INTEGER PEDCI
      PARAMETER (PEDCI = 17)
      INTEGER PPLCOL
      PARAMETER (PPLCOL = 18)
      INTEGER PPMCOL
      PARAMETER (PPMCOL = 19)
      INTEGER PTXCOL
      PARAMETER (PTXCOL = 20)
      INTEGER PINCOL
      PARAMETER (PINCOL = 21)
      INTEGER PEDCOL
      PARAMETER (PEDCOL = 22)
      INTEGER PPSHMD
      PARAMETER (PPSHMD = 23)
      INTEGER PISHMD
      PARAMETER (PISHMD = 24)
      INTEGER PDMPMD
      PARAMETER (PDMPMD = 25)
      INTEGER PREFPR
      PARAMETER (PREFPR = 26)
      INTEGER PREFM
      PARAMETER (PREFM = 27)
      INTEGER PBINSY
      PARAMETER (PBINSY = 28)
      INTEGER PBINSI
      PARAMETER (PBINSI = 29)
      INTEGER PBICOL
      PARAMETER (PBICOL = 30)
      INTEGER PBISHM
      PARAMETER (PBISHM = 31)
      INTEGER PBDMPM
      PARAMETER (PBDMPM = 32)
      INTEGER PBREFP
      PARAMETER (PBREFP = 33)
      INTEGER PBREFM
      PARAMETER (PBREFM = 34)
      INTEGER PCAPCR
      PARAMETER (PCAPCR = 35)
      INTEGER PSAPCR
      PARAMETER (PSAPCR = 36)
      INTEGER PPASUC
      PARAMETER (PPASUC = 37)

! How a matrix M is combined with the local transformation L.
      INTEGER PCPRE
      PARAMETER (PCPRE = 0)
      INTEGER PCPOST
      PARAMETER (PCPOST = 1)
      INTEGER PCREPL
      PARAMETER (PCREPL = 2)

! Whether to clip.
      INTEGER PNCLIP
      PARAMETER (PNCLIP = 0)
      INTEGER PCLIP
      PARAMETER (PCLIP = 1)

! The kind of projection.
      INTEGER PPARL
      PARAMETER (PPARL = 0)
      INTEGER PPERS
      PARAMETER (PPERS = 1)

! Where a view goes in an order of priority, beside another.
      INTEGER PHIGHR
      PARAMETER (PHIGHR = 0)
      INTEGER PLOWER
      PARAMETER (PLOWER = 1)

! Annotation styles. How annotation text is tied to its reference point.
      INTEGER PUNCON
      PARAMETER (PUNCON = 1)
      INTEGER PLDLN
      PARAMETER (PLDLN = 2)

! Linetypes. The patterns of lines and edges.
      INTEGER PLSOLI
      PARAMETER (PLSOLI = 1)
      INTEGER PLDASH
      PARAMETER (PLDASH = 2)
      INTEGER PLDOT
      PARAMETER (PLDOT = 3)
      INTEGER PLDASD
      PARAMETER (PLDASD = 4)

! Marker types. The shapes of markers.
      INTEGER PPOINT
      PARAMETER (PPOINT = 1)
      INTEGER PPLUS
      PARAMETER (PPLUS = 2)
      INTEGER PAST
      PARAMETER (PAST = 3)
      INTEGER POMARK
      PARAMETER (POMARK = 4)
      INTEGER PXMARK
      PARAMETER (PXMARK = 5)

! Clipping operators. How half-spaces change the modelling clipping volume. C uses the numbers.
      INTEGER PMCREP
      PARAMETER (PMCREP = 1)
      INTEGER PMCINT
      PARAMETER (PMCINT = 2)

! ======== Structures and archives ========

! What a new element does to the open structure.
      INTEGER PINSRT
      PARAMETER (PINSRT = 0)
      INTEGER PREPLC
      PARAMETER (PREPLC = 1)

! What becomes of a network's descendants that a structure outside it also refers to.
      INTEGER PDELE
      PARAMETER (PDELE = 0)
      INTEGER PKEEP
      PARAMETER (PKEEP = 1)

! Whether a structure is open.
      INTEGER PNONST
      PARAMETER (PNONST = 0)
      INTEGER POPNST
      PARAMETER (POPNST = 1)

! Whether a structure exists and has elements.
      INTEGER PSNOEX
      PARAMETER (PSNOEX = 0)
      INTEGER PSEMPT
      PARAMETER (PSEMPT = 1)
      INTEGER PSNEMP
      PARAMETER (PSNEMP = 2)
      INTEGER PNOEXS
      PARAMETER (PNOEXS = 0)
      INTEGER PEXIST
      PARAMETER (PEXIST = 1)
      INTEGER PNOEMP
      PARAMETER (PNOEMP = 2)

! Which end of a path comes first, or is kept when it is cut short.
      INTEGER PPOTOP
      PARAMETER (PPOTOP = 0)
      INTEGER PPOBOT
      PARAMETER (PPOBOT = 1)

! The type of an element, listed here with the function that makes it.
      INTEGER PEALL
      PARAMETER (PEALL = 0)
      INTEGER PENIL
      PARAMETER (PENIL = 1)
      INTEGER PEPL3
      PARAMETER (PEPL3 = 2)
      INTEGER PEPL
      PARAMETER (PEPL = 3)
      INTEGER PEPM3
      PARAMETER (PEPM3 = 4)
      INTEGER PEPM
      PARAMETER (PEPM = 5)
      INTEGER PETX3
      PARAMETER (PETX3 = 6)
      INTEGER PETX
      PARAMETER (PETX = 7)
      INTEGER PEATR3
      PARAMETER (PEATR3 = 8)
      INTEGER PEATR
      PARAMETER (PEATR = 9)
      INTEGER PEFA3
      PARAMETER (PEFA3 = 10)
      INTEGER PEFA
      PARAMETER (PEFA = 11)
      INTEGER PEFAS3
      PARAMETER (PEFAS3 = 12)
      INTEGER PEFAS
      PARAMETER (PEFAS = 13)
      INTEGER PECA3
      PARAMETER (PECA3 = 14)
      INTEGER PECA
      PARAMETER (PECA = 15)
      INTEGER PEGDP3
      PARAMETER (PEGDP3 = 16)
      INTEGER PEGDP
      PARAMETER (PEGDP = 17)
      INTEGER PEPLI
      PARAMETER (PEPLI = 18)
      INTEGER PEPMI
      PARAMETER (PEPMI = 19)
      INTEGER PETXI
      PARAMETER (PETXI = 20)
      INTEGER PEII
      PARAMETER (PEII = 21)
      INTEGER PEEDI
      PARAMETER (PEEDI = 22)
      INTEGER PELN
      PARAMETER (PELN = 23)
      INTEGER PELWSC
      PARAMETER (PELWSC = 24)
      INTEGER PEPLCI
      PARAMETER (PEPLCI = 25)
      INTEGER PEMK
      PARAMETER (PEMK = 26)
      INTEGER PEMKSC
      PARAMETER (PEMKSC = 27)
      INTEGER PEPMCI
      PARAMETER (PEPMCI = 28)
      INTEGER PETXFN
      PARAMETER (PETXFN = 29)
      INTEGER PETXPR
      PARAMETER (PETXPR = 30)
      INTEGER PECHXP
      PARAMETER (PECHXP = 31)
      INTEGER PECHSP
      PARAMETER (PECHSP = 32)
      INTEGER PETXCI
      PARAMETER (PETXCI = 33)
      INTEGER PECHH
      PARAMETER (PECHH = 34)
      INTEGER PECHUP
      PARAMETER (PECHUP = 35)
      INTEGER PETXP
      PARAMETER (PETXP = 36)
      INTEGER PETXAL
      PARAMETER (PETXAL = 37)
      INTEGER PEATCH
      PARAMETER (PEATCH = 38)
      INTEGER PEATCU
      PARAMETER (PEATCU = 39)
      INTEGER PEATP
      PARAMETER (PEATP = 40)
      INTEGER PEATAL
      PARAMETER (PEATAL = 41)
      INTEGER PEANST
      PARAMETER (PEANST = 42)
      INTEGER PEIS
      PARAMETER (PEIS = 43)
      INTEGER PEISI
      PARAMETER (PEISI = 44)
      INTEGER PEICI
      PARAMETER (PEICI = 45)
      INTEGER PEEDFG
      PARAMETER (PEEDFG = 46)
      INTEGER PEEDT
      PARAMETER (PEEDT = 47)
      INTEGER PEEWSC
      PARAMETER (PEEWSC = 48)
      INTEGER PEEDCI
      PARAMETER (PEEDCI = 49)
      INTEGER PEPA
      PARAMETER (PEPA = 50)
      INTEGER PEPRPV
      PARAMETER (PEPRPV = 51)
      INTEGER PEPARF
      PARAMETER (PEPARF = 52)
      INTEGER PEADS
      PARAMETER (PEADS = 53)
      INTEGER PERES
      PARAMETER (PERES = 54)
      INTEGER PEIASF
      PARAMETER (PEIASF = 55)
      INTEGER PEHRID
      PARAMETER (PEHRID = 56)
      INTEGER PELMT3
      PARAMETER (PELMT3 = 57)
      INTEGER PELMT
      PARAMETER (PELMT = 58)
      INTEGER PEGMT3
      PARAMETER (PEGMT3 = 59)
      INTEGER PEGMT
      PARAMETER (PEGMT = 60)
      INTEGER PEMCV3
      PARAMETER (PEMCV3 = 61)
      INTEGER PEMCV
      PARAMETER (PEMCV = 62)
      INTEGER PEMCLI
      PARAMETER (PEMCLI = 63)
      INTEGER PERMCV
      PARAMETER (PERMCV = 64)
      INTEGER PEVWI
      PARAMETER (PEVWI = 65)
      INTEGER PEEXST
      PARAMETER (PEEXST = 66)
      INTEGER PELB
      PARAMETER (PELB = 67)
      INTEGER PEAP
      PARAMETER (PEAP = 68)
      INTEGER PEGSE
      PARAMETER (PEGSE = 69)
      INTEGER PEPKID
      PARAMETER (PEPKID = 70)
      INTEGER PXEINS
      PARAMETER (PXEINS = 201)
      INTEGER PXECEX
      PARAMETER (PXECEX = 202)
      INTEGER PXECIN
      PARAMETER (PXECIN = 203)
      INTEGER PXECRT
      PARAMETER (PXECRT = 204)
      INTEGER PXECSE
      PARAMETER (PXECSE = 205)
      INTEGER PXECSL
      PARAMETER (PXECSL = 206)
      INTEGER PXESHA
      PARAMETER (PXESHA = 207)
      INTEGER PXEPS3
      PARAMETER (PXEPS3 = 208)
      INTEGER PXEPS
      PARAMETER (PXEPS = 209)
      INTEGER PXETF3
      PARAMETER (PXETF3 = 210)
      INTEGER PXETF
      PARAMETER (PXETF = 211)
      INTEGER PXEWF3
      PARAMETER (PXEWF3 = 212)
      INTEGER PXEWF
      PARAMETER (PXEWF = 213)
      INTEGER PXEWR3
      PARAMETER (PXEWR3 = 214)
      INTEGER PXEWR
      PARAMETER (PXEWR = 215)
      INTEGER PELEM_ALL
      PARAMETER (PELEM_ALL = 0)
      INTEGER PEANS
      PARAMETER (PEANS = 53)
      INTEGER PERNS
      PARAMETER (PERNS = 54)
      INTEGER PEFAS3D
      PARAMETER (PEFAS3D = 102)
      INTEGER PESFAS3D
      PARAMETER (PESFAS3D = 104)
      INTEGER PEPLI3
      PARAMETER (PEPLI3 = 2)
      INTEGER PELCI
      PARAMETER (PELCI = 25)
      INTEGER PELW
      PARAMETER (PELW = 24)
      INTEGER PELT
      PARAMETER (PELT = 23)
      INTEGER PELI
      PARAMETER (PELI = 18)
      INTEGER PEMIND
      PARAMETER (PEMIND = 19)
      INTEGER PEMCI
      PARAMETER (PEMCI = 28)
      INTEGER PEMS
      PARAMETER (PEMS = 27)
      INTEGER PEMT
      PARAMETER (PEMT = 26)
      INTEGER PEEI
      PARAMETER (PEEI = 22)
      INTEGER PEECI
      PARAMETER (PEECI = 49)
      INTEGER PEEDW
      PARAMETER (PEEDW = 48)
      INTEGER PEET
      PARAMETER (PEET = 47)
      INTEGER PEEF
      PARAMETER (PEEF = 46)
      INTEGER PETXF
      PARAMETER (PETXF = 29)
      INTEGER PETXTPR
      PARAMETER (PETXTPR = 30)
      INTEGER PETXTP
      PARAMETER (PETXTP = 36)
      INTEGER PETXTA
      PARAMETER (PETXTA = 37)
      INTEGER PECH
      PARAMETER (PECH = 34)
      INTEGER PECE
      PARAMETER (PECE = 31)
      INTEGER PECS
      PARAMETER (PECS = 32)
      INTEGER PECUPV
      PARAMETER (PECUPV = 35)
      INTEGER PEIA
      PARAMETER (PEIA = 55)
      INTEGER PEES
      PARAMETER (PEES = 66)
      INTEGER PEPI
      PARAMETER (PEPI = 70)
      INTEGER PEHID
      PARAMETER (PEHID = 56)
      INTEGER PEICR
      PARAMETER (PEICR = 120)
      INTEGER PEBICR
      PARAMETER (PEBICR = 121)
      INTEGER PELICR
      PARAMETER (PELICR = 117)
      INTEGER PEMCR
      PARAMETER (PEMCR = 118)
      INTEGER PEECR
      PARAMETER (PEECR = 122)
      INTEGER PETXCR
      PARAMETER (PETXCR = 119)
      INTEGER PEIRE
      PARAMETER (PEIRE = 126)
      INTEGER PEBIRE
      PARAMETER (PEBIRE = 127)
      INTEGER PERPR
      PARAMETER (PERPR = 128)
      INTEGER PEBRPR
      PARAMETER (PEBRPR = 129)
      INTEGER PENET
      PARAMETER (PENET = -1)
      INTEGER PEPLS3
      PARAMETER (PEPLS3 = 101)
      INTEGER PEFS3D
      PARAMETER (PEFS3D = 102)
      INTEGER PEFSD
      PARAMETER (PEFSD = 103)
      INTEGER PESFS3
      PARAMETER (PESFS3 = 104)
      INTEGER PESFS
      PARAMETER (PESFS = 105)
      INTEGER PETS3
      PARAMETER (PETS3 = 106)
      INTEGER PETS
      PARAMETER (PETS = 107)
      INTEGER PETST3
      PARAMETER (PETST3 = 108)
      INTEGER PETST
      PARAMETER (PETST = 109)
      INTEGER PEQM3
      PARAMETER (PEQM3 = 110)
      INTEGER PEQM
      PARAMETER (PEQM = 111)
      INTEGER PECA3P
      PARAMETER (PECA3P = 112)
      INTEGER PEBSC3
      PARAMETER (PEBSC3 = 113)
      INTEGER PEBC3C
      PARAMETER (PEBC3C = 114)
      INTEGER PEBSS3
      PARAMETER (PEBSS3 = 115)
      INTEGER PEBS3D
      PARAMETER (PEBS3D = 116)
      INTEGER PEPLC
      PARAMETER (PEPLC = 117)
      INTEGER PEPMC
      PARAMETER (PEPMC = 118)
      INTEGER PETXC
      PARAMETER (PETXC = 119)
      INTEGER PEIC
      PARAMETER (PEIC = 120)
      INTEGER PEBIC
      PARAMETER (PEBIC = 121)
      INTEGER PEEDC
      PARAMETER (PEEDC = 122)
      INTEGER PEPLSM
      PARAMETER (PEPLSM = 123)
      INTEGER PEISM
      PARAMETER (PEISM = 124)
      INTEGER PEBISM
      PARAMETER (PEBISM = 125)
      INTEGER PERFM
      PARAMETER (PERFM = 126)
      INTEGER PEBRFM
      PARAMETER (PEBRFM = 127)
      INTEGER PERFP
      PARAMETER (PERFP = 128)
      INTEGER PEBRFP
      PARAMETER (PEBRFP = 129)
      INTEGER PELSS
      PARAMETER (PELSS = 130)
      INTEGER PEDQI
      PARAMETER (PEDQI = 131)
      INTEGER PEFCM
      PARAMETER (PEFCM = 132)
      INTEGER PEFDM
      PARAMETER (PEFDM = 133)
      INTEGER PEBIS
      PARAMETER (PEBIS = 134)
      INTEGER PEBISI
      PARAMETER (PEBISI = 135)
      INTEGER PECAC
      PARAMETER (PECAC = 136)
      INTEGER PESAC
      PARAMETER (PESAC = 137)
      INTEGER PEPSC
      PARAMETER (PEPSC = 138)
      INTEGER PEDMM
      PARAMETER (PEDMM = 139)
      INTEGER PEBDMM
      PARAMETER (PEBDMM = 140)
      INTEGER PERCM
      PARAMETER (PERCM = 141)
      INTEGER PECMI
      PARAMETER (PECMI = 142)
      INTEGER PEDMI
      PARAMETER (PEDMI = 143)
      INTEGER PERFI
      PARAMETER (PERFI = 144)
      INTEGER PEBII
      PARAMETER (PEBII = 145)
      INTEGER PEBDMI
      PARAMETER (PEBDMI = 146)
      INTEGER PEBRFI
      PARAMETER (PEBRFI = 147)
      INTEGER PEPSI
      PARAMETER (PEPSI = 148)

! Which way a search goes.
      INTEGER PBWD
      PARAMETER (PBWD = 0)
      INTEGER PFWD
      PARAMETER (PFWD = 1)

! Whether a search found an element.
      INTEGER PFAIL
      PARAMETER (PFAIL = 0)
      INTEGER PSUCC
      PARAMETER (PSUCC = 1)

! What is done when a structure that is to be copied is already at its destination.
      INTEGER PCRMNT
      PARAMETER (PCRMNT = 0)
      INTEGER PCRABA
      PARAMETER (PCRABA = 1)
      INTEGER PCRUPD
      PARAMETER (PCRUPD = 2)

! Where a network is.
      INTEGER PCSS
      PARAMETER (PCSS = 0)
      INTEGER PARCHV
      PARAMETER (PARCHV = 1)

  interface

    ! ======== Control and errors ========

    ! OPEN PHIGS. Starts PHIGS, and says where errors are logged.
    subroutine popph(errfil, bufa)
      integer, intent(in) :: errfil, bufa
    end subroutine

    ! CLOSE PHIGS. Ends PHIGS and deletes all structures.
    subroutine pclph()
    end subroutine

    ! INQUIRE SYSTEM STATE VALUE. Says whether PHIGS is open.
    subroutine pqsys(syssta)
      integer, intent(inout) :: syssta
    end subroutine

    ! INQUIRE WORKSTATION STATE VALUE. Says whether any workstation is open.
    subroutine pqwkst(wksta)
      integer, intent(inout) :: wksta
    end subroutine

    ! INQUIRE STRUCTURE STATE VALUE. Says whether a structure or the pipe is open.
    subroutine pqstrs(strsta)
      integer, intent(inout) :: strsta
    end subroutine

    ! INQUIRE ARCHIVE STATE VALUE. Says whether any archive is open.
    subroutine pqars(arsta)
      integer, intent(inout) :: arsta
    end subroutine

    ! INQUIRE PHIGS FACILITIES. Gives the limits on workstations, archives, names and search
    ! filters, and the character sets.
    subroutine pqphf(ncs, errind, simopw, simopa, namesn, olcs, cs, nfln, ifln)
      integer, intent(in) :: ncs
      integer, intent(inout) :: errind, simopw, simopa, namesn, olcs, cs, nfln, ifln
    end subroutine

    ! INQUIRE MODELLING CLIPPING FACILITIES. Gives the number of half-spaces that can be used,
    ! and the operators.
    subroutine pqmclf(n, errind, ndpmcv, ol, mclpop)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ndpmcv, ol, mclpop
    end subroutine

    ! EMERGENCY CLOSE PHIGS. Closes whatever is open, and completes its files.
    subroutine peclph()
    end subroutine

    ! ERROR LOGGING. Writes one line about an error to an error file.
    subroutine perlog(errnr, fctid, errfil)
      integer, intent(in) :: errnr, fctid, errfil
    end subroutine

    ! SET ERROR HANDLING MODE. Chooses whether errors reach the handler.
    subroutine pserhm(erhm)
      integer, intent(in) :: erhm
    end subroutine

    ! INQUIRE ERROR HANDLING MODE. Says whether errors reach the handler.
    subroutine pqerhm(errind, erhm)
      integer, intent(inout) :: errind, erhm
    end subroutine

    ! PACK DATA RECORD. Packs integers, reals and strings into a data record.
    subroutine pprec(il, ia, rl, ra, sl, lstr, str, mldr, errind, ldr, datrec)
      integer, intent(in) :: il, ia(*), rl
      real, intent(in) :: ra(*)
      integer, intent(in) :: sl, lstr(*)
      character(*), intent(in) :: str(*)
      integer, intent(in) :: mldr
      integer, intent(inout) :: errind, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! UNPACK DATA RECORD. Gives back the integers, reals and strings of a data record.
    subroutine purec(ldr, datrec, iil, irl, isl, errind, il, ia, rl, ra, sl, lstr, str)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: iil, irl, isl
      integer, intent(inout) :: errind, il, ia(*), rl
      real, intent(inout) :: ra(*)
      integer, intent(inout) :: sl, lstr(*)
      character(*), intent(inout) :: str(*)
    end subroutine

    ! WRITE ITEM TO METAFILE. Would write an item to a metafile. No workstation does, so this
    ! signals error 56.
    subroutine pwitm(wkid, type, idrl, ldr, datrec)
      integer, intent(in) :: wkid, type, idrl, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! GET ITEM TYPE FROM METAFILE. Would give the type of the next item. No workstation reads
    ! metafiles, so this signals error 58.
    subroutine pgtitm(wkid, type, idrl)
      integer, intent(in) :: wkid
      integer, intent(inout) :: type, idrl
    end subroutine

    ! READ ITEM FROM METAFILE. Would read the next item. No workstation reads metafiles, so this
    ! signals error 58.
    subroutine prditm(wkid, midrl, mldr, datrec)
      integer, intent(in) :: wkid, midrl, mldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INTERPRET ITEM. Would obey an item of a metafile. No type of item is known, so this
    ! signals an error.
    subroutine piitm(itype, idrl, ldr, datrec)
      integer, intent(in) :: itype, idrl, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! ESCAPE. Does something that the standard leaves to the implementation.
    subroutine pesc(fctid, lidr, idr, mlodr, lodr, odr)
      integer, intent(in) :: fctid, lidr
      character(*), intent(in) :: idr(*)
      integer, intent(in) :: mlodr
      integer, intent(inout) :: lodr
      character(*), intent(inout) :: odr(*)
    end subroutine

    ! ======== Workstations ========

    ! OPEN WORKSTATION. Opens a window or a file to draw in. For a file type, CONID is the unit
    ! whose file takes the picture.
    subroutine popwk(wkid, conid, wtype)
      integer, intent(in) :: wkid, conid, wtype
    end subroutine

    ! CLOSE WORKSTATION. It updates the picture and completes its file.
    subroutine pclwk(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! REDRAW ALL STRUCTURES. It clears the surface and draws what is posted.
    subroutine prst(wkid, cofl)
      integer, intent(in) :: wkid, cofl
    end subroutine

    ! UPDATE WORKSTATION. It shows deferred changes; those that need a regeneration only with
    ! PERFORM.
    subroutine puwk(wkid, regfl)
      integer, intent(in) :: wkid, regfl
    end subroutine

    ! FINISH. It returns when every pixel of the present picture has been drawn, and on a window
    ! shown.
    subroutine pxfinish(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! SET DISPLAY UPDATE STATE. It says when changes reach the picture.
    subroutine psdus(wkid, defmod, modmod)
      integer, intent(in) :: wkid, defmod, modmod
    end subroutine

    ! MESSAGE. Types 0 to 3 show it in a panel and wait for the operator. Other windows show it
    ! in the title bar, and files send it to standard error.
    subroutine pmsg(wkid, mess)
      integer, intent(in) :: wkid
      character(*), intent(in) :: mess
    end subroutine

    ! MESSAGE. Types 0 to 3 show it in a panel and wait for the operator. Other windows show it
    ! in the title bar, and files send it to standard error. The subset form, with the length of
    ! the string.
    subroutine pmsgs(wkid, lstr, mess)
      integer, intent(in) :: wkid, lstr
      character(*), intent(in) :: mess
    end subroutine

    ! POST STRUCTURE. The larger priority is on top.
    subroutine ppost(wkid, strid, priort)
      integer, intent(in) :: wkid, strid
      real, intent(in) :: priort
    end subroutine

    ! UNPOST STRUCTURE.
    subroutine pupost(wkid, strid)
      integer, intent(in) :: wkid, strid
    end subroutine

    ! UNPOST ALL STRUCTURES.
    subroutine pupast(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE SET OF OPEN WORKSTATIONS.
    subroutine pqopwk(n, errind, ol, wkid)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! INQUIRE WORKSTATION CONNECTION AND TYPE. The type is the open workstation's own.
    subroutine pqwkc(wkid, errind, conid, wtype)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, conid, wtype
    end subroutine

    ! INQUIRE DISPLAY UPDATE STATE.
    subroutine pqdus(wkid, errind, defmod, modmod, dempty, stofvr)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, defmod, modmod, dempty, stofvr
    end subroutine

    ! INQUIRE POSTED STRUCTURES. They are listed from the lowest priority up.
    subroutine pqpost(wkid, n, errind, number, strid, priort)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, number, strid
      real, intent(inout) :: priort
    end subroutine

    ! INQUIRE SET OF WORKSTATIONS TO WHICH POSTED.
    subroutine pqwkpo(strid, n, errind, ol, wkid)
      integer, intent(in) :: strid, n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! SET VIEW REPRESENTATION 3.
    subroutine psvwr3(wkid, viewi, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, fclipi)
      integer, intent(in) :: wkid, viewi
      real, intent(in) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(in) :: xyclpi, bclipi, fclipi
    end subroutine

    ! SET VIEW REPRESENTATION. Depth is clipped to 0 and 1.
    subroutine psvwr(wkid, viewi, vwormt, vwmpmt, vwcplm, xyclpi)
      integer, intent(in) :: wkid, viewi
      real, intent(in) :: vwormt(3,3), vwmpmt(3,3), vwcplm(4)
      integer, intent(in) :: xyclpi
    end subroutine

    ! SET VIEW TRANSFORMATION INPUT PRIORITY.
    subroutine psvtip(wkid, viewi, rfvwix, relpri)
      integer, intent(in) :: wkid, viewi, rfvwix, relpri
    end subroutine

    ! SET WORKSTATION WINDOW 3.
    subroutine pswkw3(wkid, wkwn)
      integer, intent(in) :: wkid
      real, intent(in) :: wkwn(6)
    end subroutine

    ! SET WORKSTATION WINDOW. The limits in z stay as they are.
    subroutine pswkw(wkid, xmin, xmax, ymin, ymax)
      integer, intent(in) :: wkid
      real, intent(in) :: xmin, xmax, ymin, ymax
    end subroutine

    ! SET WORKSTATION VIEWPORT 3.
    subroutine pswkv3(wkid, wkvp)
      integer, intent(in) :: wkid
      real, intent(in) :: wkvp(6)
    end subroutine

    ! SET WORKSTATION VIEWPORT. The limits in z stay as they are.
    subroutine pswkv(wkid, xmin, xmax, ymin, ymax)
      integer, intent(in) :: wkid
      real, intent(in) :: xmin, xmax, ymin, ymax
    end subroutine

    ! SET HLHSR MODE. 0 is none and 1 is the depth buffer.
    subroutine pshrm(wkid, hrm)
      integer, intent(in) :: wkid, hrm
    end subroutine

    ! INQUIRE LIST OF VIEW INDICES. They are listed from the highest input priority down.
    subroutine pqevwi(wkid, n, errind, nvwix, viewi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, nvwix, viewi
    end subroutine

    ! INQUIRE VIEW REPRESENTATION. CURQ chooses the current or the requested values.
    subroutine pqvwr(wkid, viewi, curq, errind, vwupd, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, &
        fclipi)
      integer, intent(in) :: wkid, viewi, curq
      integer, intent(inout) :: errind, vwupd
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(inout) :: xyclpi, bclipi, fclipi
    end subroutine

    ! INQUIRE HLHSR MODE.
    subroutine pqhrm(wkid, errind, hupd, chrm, rhrm)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, hupd, chrm, rhrm
    end subroutine

    ! INQUIRE WORKSTATION TRANSFORMATION 3.
    subroutine pqwkt3(wkid, errind, tus, rwindo, cwindo, rviewp, cviewp)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, tus
      real, intent(inout) :: rwindo(6), cwindo(6), rviewp(6), cviewp(6)
    end subroutine

    ! INQUIRE WORKSTATION TRANSFORMATION.
    subroutine pqwkt(wkid, errind, tus, rwindo, cwindo, rviewp, cviewp)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, tus
      real, intent(inout) :: rwindo(4), cwindo(4), rviewp(4), cviewp(4)
    end subroutine

    ! INQUIRE LIST OF AVAILABLE WORKSTATION TYPES.
    subroutine pqewk(n, errind, number, wktyp)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, number, wktyp
    end subroutine

    ! INQUIRE WORKSTATION CATEGORY.
    subroutine pqwkca(wtype, errind, wkcat)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, wkcat
    end subroutine

    ! INQUIRE WORKSTATION CLASSIFICATION.
    subroutine pqwkcl(wtype, errind, vrtype)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, vrtype
    end subroutine

    ! INQUIRE DISPLAY SPACE SIZE 3. Device coordinates are pixels, and depth goes from 0 to 1.
    subroutine pqdsp3(wtype, errind, dcunit, dx, dy, dz, rx, ry, rz)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dcunit
      real, intent(inout) :: dx, dy, dz
      integer, intent(inout) :: rx, ry, rz
    end subroutine

    ! INQUIRE DISPLAY SPACE SIZE. Device coordinates are pixels.
    subroutine pqdsp(wtype, errind, dcunit, dx, dy, rx, ry)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dcunit
      real, intent(inout) :: dx, dy
      integer, intent(inout) :: rx, ry
    end subroutine

    ! INQUIRE HLHSR IDENTIFIER FACILITIES. 0 is none and 1 is the depth buffer.
    subroutine pqhrif(wtype, ni, errind, nhrid, hrid)
      integer, intent(in) :: wtype, ni
      integer, intent(inout) :: errind, nhrid, hrid
    end subroutine

    ! INQUIRE HLHSR MODE FACILITIES. 0 is none and 1 is the depth buffer.
    subroutine pqhrmf(wtype, nm, errind, nhrmd, hrmd)
      integer, intent(in) :: wtype, nm
      integer, intent(inout) :: errind, nhrmd, hrmd
    end subroutine

    ! INQUIRE VIEW FACILITIES.
    subroutine pqvwf(wtype, errind, npvwi)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, npvwi
    end subroutine

    ! INQUIRE PREDEFINED VIEW REPRESENTATION.
    subroutine pqpvwr(wtype, pvwi, errind, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, fclipi)
      integer, intent(in) :: wtype, pvwi
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(inout) :: xyclpi, bclipi, fclipi
    end subroutine

    ! INQUIRE DYNAMICS OF WORKSTATION ATTRIBUTES.
    subroutine pqdswa(wtype, errind, plbun, pmbun, txbun, inbun, edbun, parep, colrep, vwrep, &
        wktr, hlfltr, infltr, hlhsr)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, plbun, pmbun, txbun, inbun, edbun, parep, colrep, vwrep, &
        wktr, hlfltr, infltr, hlhsr
    end subroutine

    ! INQUIRE DYNAMICS OF STRUCTURES.
    subroutine pqdstr(wtype, errind, strcon, post, unpost, delete, refmod)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, strcon, post, unpost, delete, refmod
    end subroutine

    ! INQUIRE DEFAULT DISPLAY UPDATE STATE. It is ASAP for windows and WAIT for files.
    subroutine pqddus(wtype, errind, defmod, modmod)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, defmod, modmod
    end subroutine

    ! INQUIRE NUMBER OF DISPLAY PRIORITIES SUPPORTED. It is 0, for a continuous range.
    subroutine pqdp(wtype, errind, nspsup)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nspsup
    end subroutine

    ! INQUIRE WORKSTATION STATE TABLE LENGTHS.
    subroutine pqwksl(wtype, errind, mplbte, mpmbte, mtxbte, minbte, medbte, mpai, mcoli, vwtbi)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, mplbte, mpmbte, mtxbte, minbte, medbte, mpai, mcoli, &
        vwtbi
    end subroutine

    ! SET CONFIGURATION FILE NAME. It names the file that OPEN PHIGS reads.
    subroutine pxndef(name)
      character(*), intent(in) :: name
    end subroutine

    ! SET CONFIGURATION FILE NAME. It names the file that OPEN PHIGS reads. The long name of
    ! PXNDEF.
    subroutine pxset_conf_file_name(name)
      character(*), intent(in) :: name
    end subroutine

    ! SET CONFIGURATION PARAMETER. It gives one directive, such as wn, to a workstation, or with
    ! 0 to all.
    subroutine pxset_conf_param(wkid, name, values)
      integer, intent(in) :: wkid
      character(*), intent(in) :: name, values
    end subroutine

    ! SET HARDCOPY SCALE FACTOR. It multiplies the size of a file workstation that is opened
    ! later.
    subroutine pxshcsf(wkid, hcsf)
      integer, intent(in) :: wkid
      real, intent(in) :: hcsf
    end subroutine

    ! INQUIRE HARDCOPY SCALE FACTOR.
    subroutine pxqhcsf(wkid, hcsf)
      integer, intent(in) :: wkid
      real, intent(inout) :: hcsf
    end subroutine

    ! SET FILE NAME. It names the file of a file workstation, before or after that is opened.
    subroutine psfname(wkid, name)
      integer, intent(in) :: wkid
      character(*), intent(in) :: name
    end subroutine

    ! SET ANTIALIASING MODE. Turns a workstation's antialiasing off or on. The mode is POFF or
    ! PON.
    subroutine pxsamm(wkid, mode)
      integer, intent(in) :: wkid, mode
    end subroutine

    ! SET ANTIALIASING MODE. Turns a workstation's antialiasing off or on. The long name of
    ! PXSAMM.
    subroutine pxset_antialiasing_mode(wkid, mode)
      integer, intent(in) :: wkid, mode
    end subroutine

    ! INQUIRE ANTIALIASING MODE.
    subroutine pxinq_antialiasing_mode(wkid, errind, mode)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, mode
    end subroutine

    ! OPEN PIPE. Later elements are drawn on the workstation at once, and not stored.
    subroutine pxopen_pipe(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! CLOSE PIPE. It shows the picture. The attributes stay for the next opening.
    subroutine pxclose_pipe()
    end subroutine

    ! CLEAR WORKSTATION. It fills the surface with colour 0 and forgets its depths.
    subroutine pxclear_ws(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! PUSH STATE. It saves the pipe's traversal state, as entering a structure does.
    subroutine pxpush_st()
    end subroutine

    ! POP STATE. It restores the traversal state last pushed, if there is one.
    subroutine pxpop_st()
    end subroutine

    ! OPEN NON-RETAINED STRUCTURE. Later elements are drawn, from the default attributes,
    ! wherever it is posted.
    subroutine pxopen_nr_struct()
    end subroutine

    ! CLOSE NON-RETAINED STRUCTURE. Its output and its postings stay.
    subroutine pxclose_nr_struct()
    end subroutine

    ! POST NON-RETAINED STRUCTURE. Its later elements go to this workstation too.
    subroutine pxpost_nr_struct(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! UNPOST NON-RETAINED STRUCTURE. What it has drawn stays.
    subroutine pxunpost_nr_struct(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE WORKSTATIONS OF THE NON-RETAINED STRUCTURE.
    subroutine pxinq_wss_nr_struct(n, errind, ol, wkid)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! CLEAR TARGET. It fills the target with colour 0.
    subroutine pxclrtg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! CLEAR TARGET. It fills the target with colour 0. The long name of PXCLRTG.
    subroutine pxclear_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! COPY TARGET.
    subroutine pxcptg(wkid, srctg, dsttg)
      integer, intent(in) :: wkid, srctg, dsttg
    end subroutine

    ! COPY TARGET. The long name of PXCPTG.
    subroutine pxcopy_target(wkid, srctg, dsttg)
      integer, intent(in) :: wkid, srctg, dsttg
    end subroutine

    ! SET RENDERING TARGET. Later output is drawn in it.
    subroutine pxsrdtg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET RENDERING TARGET. Later output is drawn in it. The long name of PXSRDTG.
    subroutine pxset_rendering_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET DISPLAY TARGET. It is shown at once.
    subroutine pxsdptg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET DISPLAY TARGET. It is shown at once. The long name of PXSDPTG.
    subroutine pxset_display_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SWAP TARGETS. The rendering target is shown, and the one that was shown is drawn in.
    subroutine pxswtg(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! SWAP TARGETS. The rendering target is shown, and the one that was shown is drawn in. The
    ! long name of PXSWTG.
    subroutine pxswap_targets(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! CLEAR Z-BUFFER. Later output covers what has been drawn, however near that is.
    subroutine pxclear_zbuffer(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! COPY TARGET REGION. Each region type says whether the view or the coordinates are used.
    subroutine pxcopy_target_region(wkid, srctg, srctyp, srcvw, rect, dsttg, dsttyp, dstvw, x, y)
      integer, intent(in) :: wkid, srctg, srctyp, srcvw
      real, intent(in) :: rect(4)
      integer, intent(in) :: dsttg, dsttyp, dstvw
      real, intent(in) :: x, y
    end subroutine

    ! SAVE TARGET REGION. The region is kept under the given number until the workstation is
    ! closed.
    subroutine pxsave_target_region(wkid, srctg, srctyp, srcvw, rect, regid)
      integer, intent(in) :: wkid, srctg, srctyp, srcvw
      real, intent(in) :: rect(4)
      integer, intent(in) :: regid
    end subroutine

    ! RESTORE TARGET REGION. It copies the region that was saved under the given number to a
    ! target.
    subroutine pxrestore_target_region(wkid, regid, dsttg, dsttyp, dstvw, x, y)
      integer, intent(in) :: wkid, regid, dsttg, dsttyp, dstvw
      real, intent(in) :: x, y
    end subroutine

    ! INQUIRE TARGET FACILITIES. Targets are numbered from 0.
    subroutine pxinq_target_facs(wkid, errind, ntg)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, ntg
    end subroutine

    ! INQUIRE DISPLAY TARGET.
    subroutine pxinq_display_target(wkid, errind, target)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, target
    end subroutine

    ! INQUIRE RENDERING TARGET.
    subroutine pxinq_rendering_target(wkid, errind, target)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, target
    end subroutine

    ! POST STRUCTURE TO VIEW. Its traversal starts in that view. View 0 is ordinary posting.
    subroutine pxpostv(wkid, iview, istrid, prior)
      integer, intent(in) :: wkid, iview, istrid
      real, intent(in) :: prior
    end subroutine

    ! POST STRUCTURE TO VIEW. Its traversal starts in that view. View 0 is ordinary posting. The
    ! long name of PXPOSTV.
    subroutine pxpost_struct_view(wkid, iview, istrid, prior)
      integer, intent(in) :: wkid, iview, istrid
      real, intent(in) :: prior
    end subroutine

    ! UNPOST STRUCTURE FROM VIEW.
    subroutine pxupostv(wkid, iview, istrid)
      integer, intent(in) :: wkid, iview, istrid
    end subroutine

    ! UNPOST STRUCTURE FROM VIEW. The long name of PXUPOSTV.
    subroutine pxunpost_struct_view(wkid, iview, istrid)
      integer, intent(in) :: wkid, iview, istrid
    end subroutine

    ! UNPOST ALL STRUCTURES FROM VIEW.
    subroutine pxunpost_all_structs_view(wkid, iview)
      integer, intent(in) :: wkid, iview
    end subroutine

    ! UNPOST ALL STRUCTURES FROM ALL VIEWS. Ordinary postings stay.
    subroutine pxunpost_all_structs_all_views(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! UNPOST ALL STRUCTURES FROM LIST OF VIEWS.
    subroutine pxunpost_all_structs_list_views(wkid, n, iviews)
      integer, intent(in) :: wkid, n, iviews(*)
    end subroutine

    ! UPDATE VIEW. With PERFORM it redraws the view if that has changed, and no other.
    subroutine pxuwkv(wkid, iview, regfl)
      integer, intent(in) :: wkid, iview, regfl
    end subroutine

    ! UPDATE VIEW. With PERFORM it redraws the view if that has changed, and no other. The long
    ! name of PXUWKV.
    subroutine pxupd_ws_view(wkid, iview, regfl)
      integer, intent(in) :: wkid, iview, regfl
    end subroutine

    ! UPDATE ALL VIEWS.
    subroutine pxupd_all_views(wkid, regfl)
      integer, intent(in) :: wkid, regfl
    end subroutine

    ! UPDATE LIST OF VIEWS.
    subroutine pxupd_list_views(wkid, n, iviews, regfl)
      integer, intent(in) :: wkid, n, iviews(*), regfl
    end subroutine

    ! REDRAW VIEW. It redraws one view, changed or not.
    subroutine pxrstv(wkid, iview, cofl)
      integer, intent(in) :: wkid, iview, cofl
    end subroutine

    ! REDRAW VIEW. It redraws one view, changed or not. The long name of PXRSTV.
    subroutine pxredraw_all_structs_view(wkid, iview, cofl)
      integer, intent(in) :: wkid, iview, cofl
    end subroutine

    ! CLEAR VIEW. It fills the view with its background.
    subroutine pxclear_ws_view(wkid, iview)
      integer, intent(in) :: wkid, iview
    end subroutine

    ! SET EXTENDED VIEW REPRESENTATION. It gives a view a background and a border. BKFLAG is
    ! PISEMP or PSOLID, and BDFLAG is POFF or PON.
    subroutine pxsevwr(wkid, iview, bkflag, bkctyp, bkncc, bkcoli, bkcolr, bdflag, bdctyp, bdncc, &
        bdcoli, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, bkflag, bkctyp, bkncc, bkcoli
      real, intent(in) :: bkcolr(*)
      integer, intent(in) :: bdflag, bdctyp, bdncc, bdcoli
      real, intent(in) :: bdcolr(*), width
      integer, intent(in) :: ltype
    end subroutine

    ! SET EXTENDED VIEW REPRESENTATION. It gives a view a background and a border. The long name
    ! of PXSEVWR.
    subroutine pxset_extended_view_rep(wkid, iview, bkflag, bkctyp, bkncc, bkcoli, bkcolr, &
        bdflag, bdctyp, bdncc, bdcoli, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, bkflag, bkctyp, bkncc, bkcoli
      real, intent(in) :: bkcolr(*)
      integer, intent(in) :: bdflag, bdctyp, bdncc, bdcoli
      real, intent(in) :: bdcolr(*), width
      integer, intent(in) :: ltype
    end subroutine

    ! INQUIRE EXTENDED VIEW REPRESENTATION. CCSBSZ is the size of each array of components.
    subroutine pxinq_extended_view_rep(wkid, iview, ccsbsz, errind, bkflag, bkctyp, bkcoli, &
        bkncc, bkcolr, bdflag, bdctyp, bdcoli, bdncc, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, ccsbsz
      integer, intent(inout) :: errind, bkflag, bkctyp, bkcoli, bkncc
      real, intent(inout) :: bkcolr(*)
      integer, intent(inout) :: bdflag, bdctyp, bdcoli, bdncc
      real, intent(inout) :: bdcolr(*), width
      integer, intent(inout) :: ltype
    end subroutine

    ! SET EXTENDED VIEW ACTIVATION FLAG. While any view is active, the active views are drawn in
    ! place of the ordinary postings.
    subroutine pxsevaf(wkid, iview, flag)
      integer, intent(in) :: wkid, iview, flag
    end subroutine

    ! SET EXTENDED VIEW ACTIVATION FLAG. While any view is active, the active views are drawn in
    ! place of the ordinary postings. The long name of PXSEVAF.
    subroutine pxset_extended_view_activ_flag(wkid, iview, flag)
      integer, intent(in) :: wkid, iview, flag
    end subroutine

    ! SET VIEW DISPLAY PRIORITY. It puts a view just over or just under another.
    subroutine pxsvtop(wkid, iview, rfview, relpri)
      integer, intent(in) :: wkid, iview, rfview, relpri
    end subroutine

    ! SET VIEW DISPLAY PRIORITY. It puts a view just over or just under another. The long name
    ! of PXSVTOP.
    subroutine pxset_view_disp_pri(wkid, iview, rfview, relpri)
      integer, intent(in) :: wkid, iview, rfview, relpri
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up.
    subroutine pxqpostv(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up. The long
    ! name of PXQPOSTV.
    subroutine pxinq_posted_structs_view(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up. The long
    ! name of PXQPOSTV.
    subroutine pxinq_list_structs_posted_view(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE LIST OF ACTIVE EXTENDED VIEW INDICES. They are listed from the lowest up.
    subroutine pxqeavqi(wkid, n, errind, ol, iview)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, iview
    end subroutine

    ! INQUIRE VIEW DISPLAY PRIORITY. All view indices are listed, from the lowest priority up.
    subroutine pxinq_view_disp_pri(wkid, n, errind, ol, iview)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, iview
    end subroutine

    ! ======== Primitives, attributes and transformations ========

    ! POLYLINE 3. Draws connected line segments.
    subroutine ppl3(n, pxa, pya, pza)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! POLYLINE. Draws connected line segments in the plane z = 0.
    subroutine ppl(n, pxa, pya)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! POLYMARKER 3. Draws a marker at each point.
    subroutine ppm3(n, pxa, pya, pza)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! POLYMARKER. Draws a marker at each point in the plane z = 0.
    subroutine ppm(n, pxa, pya)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! FILL AREA 3. Draws a polygon, without edges.
    subroutine pfa3(n, pxa, pya, pza)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! FILL AREA. Draws a polygon in the plane z = 0, without edges.
    subroutine pfa(n, pxa, pya)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! FILL AREA SET 3. Draws an area that has one or more contours, and may have edges.
    subroutine pfas3(npl, ixa, pxa, pya, pza)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! FILL AREA SET. Draws an area in the plane z = 0 that has one or more contours, and may
    ! have edges.
    subroutine pfas(npl, ixa, pxa, pya)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! TEXT 3. Draws a string in the plane of two direction vectors.
    subroutine ptx3(px, py, pz, tdx, tdy, tdz, chars)
      real, intent(in) :: px, py, pz, tdx(2), tdy(2), tdz(2)
      character(*), intent(in) :: chars
    end subroutine

    ! TEXT 3. Draws a string in the plane of two direction vectors. This is the form of the
    ! Fortran 77 subset.
    subroutine ptx3s(px, py, pz, tdx, tdy, tdz, lstr, chars)
      real, intent(in) :: px, py, pz, tdx(2), tdy(2), tdz(2)
      integer, intent(in) :: lstr
      character(*), intent(in) :: chars
    end subroutine

    ! TEXT. Draws a string in the plane z = 0.
    subroutine ptx(px, py, chars)
      real, intent(in) :: px, py
      character(*), intent(in) :: chars
    end subroutine

    ! TEXT. Draws a string in the plane z = 0. This is the form of the Fortran 77 subset.
    subroutine ptxs(px, py, lstr, chars)
      real, intent(in) :: px, py
      integer, intent(in) :: lstr
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT RELATIVE 3. Draws a string that faces the viewer, at an offset from a
    ! point.
    subroutine patr3(rpx, rpy, rpz, apx, apy, apz, chars)
      real, intent(in) :: rpx, rpy, rpz, apx, apy, apz
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT RELATIVE 3. Draws a string that faces the viewer, at an offset from a
    ! point. This is the form of the Fortran 77 subset.
    subroutine patr3s(rpx, rpy, rpz, apx, apy, apz, lstr, chars)
      real, intent(in) :: rpx, rpy, rpz, apx, apy, apz
      integer, intent(in) :: lstr
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT RELATIVE. Draws a string that faces the viewer, at an offset from a point
    ! in the plane z = 0.
    subroutine patr(rpx, rpy, apx, apy, chars)
      real, intent(in) :: rpx, rpy, apx, apy
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT RELATIVE. Draws a string that faces the viewer, at an offset from a point
    ! in the plane z = 0. This is the form of the Fortran 77 subset.
    subroutine patrs(rpx, rpy, apx, apy, lstr, chars)
      real, intent(in) :: rpx, rpy, apx, apy
      integer, intent(in) :: lstr
      character(*), intent(in) :: chars
    end subroutine

    ! CELL ARRAY 3. Draws a parallelogram of cells, each of one colour index.
    subroutine pca3(cpxa, cpya, cpza, dimx, dimy, isc, isr, dx, dy, colia)
      real, intent(in) :: cpxa(3), cpya(3), cpza(3)
      integer, intent(in) :: dimx, dimy, isc, isr, dx, dy, colia(*)
    end subroutine

    ! CELL ARRAY. Draws a rectangle of cells in the plane z = 0, each of one colour index.
    subroutine pca(px, py, qx, qy, dimx, dimy, isc, isr, dx, dy, colia)
      real, intent(in) :: px, py, qx, qy
      integer, intent(in) :: dimx, dimy, isc, isr, dx, dy, colia(*)
    end subroutine

    ! SET TEXT INDEX. Chooses the bundle of later text.
    subroutine pstxi(txi)
      integer, intent(in) :: txi
    end subroutine

    ! SET TEXT FONT. Sets the font of later text and annotation text.
    subroutine pstxfn(font)
      integer, intent(in) :: font
    end subroutine

    ! SET TEXT PRECISION. Sets how exactly later text must follow its attributes.
    subroutine pstxpr(prec)
      integer, intent(in) :: prec
    end subroutine

    ! SET CHARACTER EXPANSION FACTOR. Widens or narrows the characters of later text.
    subroutine pschxp(chxp)
      real, intent(in) :: chxp
    end subroutine

    ! SET CHARACTER SPACING. Sets the extra gap between the characters of later text.
    subroutine pschsp(chsp)
      real, intent(in) :: chsp
    end subroutine

    ! SET TEXT COLOUR INDEX. Sets the colour of later text and annotation text.
    subroutine pstxci(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET CHARACTER HEIGHT. Sets the size of later text.
    subroutine pschh(chh)
      real, intent(in) :: chh
    end subroutine

    ! SET CHARACTER UP VECTOR. Turns later text in its plane.
    subroutine pschup(chux, chuy)
      real, intent(in) :: chux, chuy
    end subroutine

    ! SET TEXT PATH. Sets whether later text runs right, left, up or down.
    subroutine pstxp(txp)
      integer, intent(in) :: txp
    end subroutine

    ! SET TEXT ALIGNMENT. Sets which point of later text lies at its position.
    subroutine pstxal(txalh, txalv)
      integer, intent(in) :: txalh, txalv
    end subroutine

    ! SET ANNOTATION TEXT CHARACTER HEIGHT. Sets the size of later annotation text.
    subroutine psatch(chh)
      real, intent(in) :: chh
    end subroutine

    ! SET ANNOTATION TEXT CHARACTER UP VECTOR. Turns later annotation text on the picture.
    subroutine psatcu(chux, chuy)
      real, intent(in) :: chux, chuy
    end subroutine

    ! SET ANNOTATION TEXT PATH. Sets whether later annotation text runs right, left, up or down.
    subroutine psatp(txp)
      integer, intent(in) :: txp
    end subroutine

    ! SET ANNOTATION TEXT ALIGNMENT. Sets which point of later annotation text lies at its
    ! position.
    subroutine psatal(txalh, txalv)
      integer, intent(in) :: txalh, txalv
    end subroutine

    ! SET ANNOTATION STYLE. Sets whether a line joins later annotation text to its reference
    ! point.
    subroutine psans(astyle)
      integer, intent(in) :: astyle
    end subroutine

    ! SET POLYLINE INDEX. Chooses the bundle of later lines.
    subroutine pspli(pli)
      integer, intent(in) :: pli
    end subroutine

    ! SET LINETYPE. Sets whether later lines are solid, dashed or dotted.
    subroutine psln(ltype)
      integer, intent(in) :: ltype
    end subroutine

    ! SET LINEWIDTH SCALE FACTOR. Sets the width of later lines.
    subroutine pslwsc(lwidth)
      real, intent(in) :: lwidth
    end subroutine

    ! SET POLYLINE COLOUR INDEX. Sets the colour of later lines.
    subroutine psplci(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET POLYMARKER INDEX. Chooses the bundle of later markers.
    subroutine pspmi(pmi)
      integer, intent(in) :: pmi
    end subroutine

    ! SET MARKER TYPE. Sets the shape of later markers.
    subroutine psmk(mtype)
      integer, intent(in) :: mtype
    end subroutine

    ! SET MARKER SIZE SCALE FACTOR. Sets the size of later markers.
    subroutine psmksc(mszsf)
      real, intent(in) :: mszsf
    end subroutine

    ! SET POLYMARKER COLOUR INDEX. Sets the colour of later markers.
    subroutine pspmci(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET INTERIOR INDEX. Chooses the bundle of later interiors.
    subroutine psii(ii)
      integer, intent(in) :: ii
    end subroutine

    ! SET INTERIOR STYLE. Sets how later areas are filled.
    subroutine psis(ints)
      integer, intent(in) :: ints
    end subroutine

    ! SET INTERIOR STYLE INDEX. Chooses the pattern or the hatch of later areas.
    subroutine psisi(istyli)
      integer, intent(in) :: istyli
    end subroutine

    ! SET INTERIOR COLOUR INDEX. Sets the colour of later interiors.
    subroutine psici(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET EDGE INDEX. Chooses the bundle of later edges.
    subroutine psedi(edi)
      integer, intent(in) :: edi
    end subroutine

    ! SET EDGE FLAG. Sets whether the edges of later areas are drawn.
    subroutine psedfg(edflag)
      integer, intent(in) :: edflag
    end subroutine

    ! SET EDGETYPE. Sets whether later edges are solid, dashed or dotted.
    subroutine psedt(edtype)
      integer, intent(in) :: edtype
    end subroutine

    ! SET EDGEWIDTH SCALE FACTOR. Sets the width of later edges.
    subroutine psewsc(ewidth)
      real, intent(in) :: ewidth
    end subroutine

    ! SET EDGE COLOUR INDEX. Sets the colour of later edges.
    subroutine psedci(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET PATTERN SIZE. Sets the size of one repeat of later patterns.
    subroutine pspa(szx, szy)
      real, intent(in) :: szx, szy
    end subroutine

    ! SET PATTERN REFERENCE POINT AND VECTORS. Places and turns later patterns.
    subroutine psprpv(rfx, rfy, rfz, rfvx, rfvy, rfvz)
      real, intent(in) :: rfx, rfy, rfz, rfvx(2), rfvy(2), rfvz(2)
    end subroutine

    ! SET PATTERN REFERENCE POINT. Places later patterns in the plane z = 0, and turns them back
    ! to the x and y axes.
    subroutine psparf(rfx, rfy)
      real, intent(in) :: rfx, rfy
    end subroutine

    ! SET INDIVIDUAL ASF. Sets whether an aspect of later primitives comes from its bundle or
    ! from its own attribute.
    subroutine psiasf(aspcid, asfval)
      integer, intent(in) :: aspcid, asfval
    end subroutine

    ! SET PICK IDENTIFIER. Sets the number that picking reports for later primitives.
    subroutine pspkid(pkid)
      integer, intent(in) :: pkid
    end subroutine

    ! SET LOCAL TRANSFORMATION 3. Combines a matrix with the local modelling transformation, or
    ! replaces that.
    subroutine pslmt3(xfrmt, ctype)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(in) :: ctype
    end subroutine

    ! SET GLOBAL TRANSFORMATION 3. Replaces the modelling transformation that the structure
    ! inherited.
    subroutine psgmt3(xfrmt)
      real, intent(in) :: xfrmt(4,4)
    end subroutine

    ! SET MODELLING CLIPPING VOLUME 3. Replaces the modelling clipping volume with some
    ! half-spaces, or intersects it with them.
    subroutine psmcv3(op, nhalfs, halfsp)
      integer, intent(in) :: op, nhalfs
      real, intent(in) :: halfsp(6,*)
    end subroutine

    ! SET LOCAL TRANSFORMATION. Combines a matrix for x and y with the local modelling
    ! transformation, or replaces that.
    subroutine pslmt(xfrmt, ctype)
      real, intent(in) :: xfrmt(3,3)
      integer, intent(in) :: ctype
    end subroutine

    ! SET GLOBAL TRANSFORMATION. Replaces the modelling transformation that the structure
    ! inherited with one for x and y.
    subroutine psgmt(xfrmt)
      real, intent(in) :: xfrmt(3,3)
    end subroutine

    ! SET MODELLING CLIPPING VOLUME. Replaces the modelling clipping volume with half-spaces
    ! that are parallel to z, or intersects it with them.
    subroutine psmcv(op, nhalfs, halfsp)
      integer, intent(in) :: op, nhalfs
      real, intent(in) :: halfsp(4,*)
    end subroutine

    ! SET MODELLING CLIPPING INDICATOR. Turns modelling clipping on or off for later primitives.
    subroutine psmcli(mclipi)
      integer, intent(in) :: mclipi
    end subroutine

    ! RESTORE MODELLING CLIPPING VOLUME. Goes back to the modelling clipping volume that the
    ! structure inherited.
    subroutine prmcv()
    end subroutine

    ! SET VIEW INDEX. Chooses the view of later primitives.
    subroutine psvwi(viewi)
      integer, intent(in) :: viewi
    end subroutine

    ! SET HLHSR IDENTIFIER. Sets whether hidden lines and surfaces (HLHSR) are removed among
    ! later primitives.
    subroutine pshrid(hrid)
      integer, intent(in) :: hrid
    end subroutine

    ! ADD NAMES TO SET. Gives later primitives some names, for filters to test.
    subroutine pads(n, namset)
      integer, intent(in) :: n, namset(*)
    end subroutine

    ! REMOVE NAMES FROM SET. Takes some names from later primitives.
    subroutine pres(n, namset)
      integer, intent(in) :: n, namset(*)
    end subroutine

    ! LABEL. Marks a place in a structure for editing. It draws nothing.
    subroutine plb(label)
      integer, intent(in) :: label
    end subroutine

    ! APPLICATION DATA. Keeps bytes of the program's own in a structure. It draws nothing.
    subroutine pap(ldr, datrec)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! TRANSLATE 3. Makes the matrix of a shift.
    subroutine ptr3(dx, dy, dz, errind, xfrmt)
      real, intent(in) :: dx, dy, dz
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! TRANSLATE. Makes the matrix of a shift in x and y.
    subroutine ptr(dx, dy, errind, xfrmt)
      real, intent(in) :: dx, dy
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(3,3)
    end subroutine

    ! SCALE 3. Makes the matrix of a scaling about the origin.
    subroutine psc3(fx, fy, fz, errind, xfrmt)
      real, intent(in) :: fx, fy, fz
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! SCALE. Makes the matrix of a scaling in x and y about the origin.
    subroutine psc(fx, fy, errind, xfrmt)
      real, intent(in) :: fx, fy
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(3,3)
    end subroutine

    ! ROTATE X. Makes the matrix of a rotation about the x axis. A positive angle turns y
    ! towards z.
    subroutine prox(rotang, errind, xfrmt)
      real, intent(in) :: rotang
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! ROTATE Y. Makes the matrix of a rotation about the y axis. A positive angle turns z
    ! towards x.
    subroutine proy(rotang, errind, xfrmt)
      real, intent(in) :: rotang
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! ROTATE Z. Makes the matrix of a rotation about the z axis. A positive angle turns x
    ! towards y.
    subroutine proz(rotang, errind, xfrmt)
      real, intent(in) :: rotang
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! ROTATE. Makes the matrix of a rotation in x and y, anticlockwise about the origin.
    subroutine pro(rotang, errind, xfrmt)
      real, intent(in) :: rotang
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(3,3)
    end subroutine

    ! COMPOSE MATRIX 3. Makes the product A x B of two matrices.
    subroutine pcom3(xfrmta, xfrmtb, errind, xfrmto)
      real, intent(in) :: xfrmta(4,4), xfrmtb(4,4)
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmto(4,4)
    end subroutine

    ! BUILD TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts.
    subroutine pbltm3(x0, y0, z0, dx, dy, dz, phix, phiy, phiz, fx, fy, fz, errind, xfrmt)
      real, intent(in) :: x0, y0, z0, dx, dy, dz, phix, phiy, phiz, fx, fy, fz
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

    ! COMPOSE TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts, and then
    ! applies a given one.
    subroutine pcotm3(xfrmti, x0, y0, z0, dx, dy, dz, phix, phiy, phiz, fx, fy, fz, errind, &
        xfrmto)
      real, intent(in) :: xfrmti(4,4), x0, y0, z0, dx, dy, dz, phix, phiy, phiz, fx, fy, fz
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmto(4,4)
    end subroutine

    ! TRANSFORM POINT 3. Applies a matrix to a point.
    subroutine ptp3(xi, yi, zi, xfrmt, errind, xo, yo, zo)
      real, intent(in) :: xi, yi, zi, xfrmt(4,4)
      integer, intent(inout) :: errind
      real, intent(inout) :: xo, yo, zo
    end subroutine

    ! COMPOSE MATRIX. Makes the product A x B of two matrices for x and y.
    subroutine pcom(xfrmta, xfrmtb, errind, xfrmto)
      real, intent(in) :: xfrmta(3,3), xfrmtb(3,3)
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmto(3,3)
    end subroutine

    ! BUILD TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y.
    subroutine pbltm(x0, y0, dx, dy, phi, fx, fy, errind, xfrmt)
      real, intent(in) :: x0, y0, dx, dy, phi, fx, fy
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(3,3)
    end subroutine

    ! COMPOSE TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y,
    ! and then applies a given one.
    subroutine pcotm(xfrmti, x0, y0, dx, dy, phi, fx, fy, errind, xfrmto)
      real, intent(in) :: xfrmti(3,3), x0, y0, dx, dy, phi, fx, fy
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmto(3,3)
    end subroutine

    ! TRANSFORM POINT. Applies a matrix for x and y to a point.
    subroutine ptp(xi, yi, xfrmt, errind, xo, yo)
      real, intent(in) :: xi, yi, xfrmt(3,3)
      integer, intent(inout) :: errind
      real, intent(inout) :: xo, yo
    end subroutine

    ! EVALUATE VIEW ORIENTATION MATRIX 3. Makes the matrix from world coordinates to view
    ! reference coordinates, which says from where the world is seen.
    subroutine pevom3(vwrx, vwry, vwrz, vpnx, vpny, vpnz, vupx, vupy, vupz, errind, vwormt)
      real, intent(in) :: vwrx, vwry, vwrz, vpnx, vpny, vpnz, vupx, vupy, vupz
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(4,4)
    end subroutine

    ! EVALUATE VIEW ORIENTATION MATRIX. Makes the matrix from world coordinates to view
    ! reference coordinates, in x and y.
    subroutine pevom(vwrx, vwry, vupx, vupy, errind, vwormt)
      real, intent(in) :: vwrx, vwry, vupx, vupy
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(3,3)
    end subroutine

    ! EVALUATE VIEW MAPPING MATRIX 3. Makes the matrix that projects a view volume into a
    ! viewport, in parallel or in perspective.
    subroutine pevmm3(vwwnlm, pjvplm, pjtype, pjrx, pjry, pjrz, vpld, bpld, fpld, errind, vwmpmt)
      real, intent(in) :: vwwnlm(4), pjvplm(6)
      integer, intent(in) :: pjtype
      real, intent(in) :: pjrx, pjry, pjrz, vpld, bpld, fpld
      integer, intent(inout) :: errind
      real, intent(inout) :: vwmpmt(4,4)
    end subroutine

    ! EVALUATE VIEW MAPPING MATRIX. Makes the matrix that maps a window onto a viewport, in x
    ! and y.
    subroutine pevmm(vwwnlm, pjvplm, errind, vwmpmt)
      real, intent(in) :: vwwnlm(4), pjvplm(4)
      integer, intent(inout) :: errind
      real, intent(inout) :: vwmpmt(3,3)
    end subroutine

    ! ======== Colours, bundles and filters ========

    ! SET COLOUR REPRESENTATION. Sets an entry of the colour table, in the workstation's current
    ! colour model. It also takes the arguments WKID, CI, R, G, B, as in GPHIGS before 3.0.
    subroutine pscr(wkid, ci, nccs, cspec)
      integer, intent(in) :: wkid, ci, nccs
      real, intent(in) :: cspec(*)
    end subroutine

    ! SET COLOUR MODEL. Chooses the model in which the colour table is set and inquired. Its
    ! colours stay as they are.
    subroutine pscmd(wkid, cmodel)
      integer, intent(in) :: wkid, cmodel
    end subroutine

    ! SET COLOUR MODEL. Chooses the model in which the colour table is set and inquired. Its
    ! colours stay as they are. OpenPHIGS's name for PSCMD.
    subroutine pscm(wkid, cmodel)
      integer, intent(in) :: wkid, cmodel
    end subroutine

    ! SET COLOUR MAP. OpenPHIGS's routine. Loads the colour cube at indices 16 to 140, and in
    ! the RGBA model five ever more transparent copies of colours 0 to 140, 200 indices apart.
    subroutine pxscm(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE COLOUR MODEL. Gives the workstation's current colour model.
    subroutine pqcmd(wkid, errind, cmodel)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, cmodel
    end subroutine

    ! INQUIRE LIST OF COLOUR INDICES. Gives the indices that have entries, in rising order.
    subroutine pqeci(wkid, n, errind, ol, coli)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, coli
    end subroutine

    ! INQUIRE COLOUR REPRESENTATION. Gives a colour as it was set, or as it is drawn, in the
    ! current colour model.
    subroutine pqcr(wkid, coli, ccsbsz, rtype, errind, ol, cspec)
      integer, intent(in) :: wkid, coli, ccsbsz, rtype
      integer, intent(inout) :: errind, ol
      real, intent(inout) :: cspec(*)
    end subroutine

    ! INQUIRE PREDEFINED COLOUR REPRESENTATION. Gives, in RGB, a colour that a workstation has
    ! when it is opened.
    subroutine pqpcr(wtype, pci, ccsbsz, errind, ol, cspec)
      integer, intent(in) :: wtype, pci, ccsbsz
      integer, intent(inout) :: errind, ol
      real, intent(inout) :: cspec(*)
    end subroutine

    ! INQUIRE COLOUR FACILITIES. Gives the number of colours (0, for a continuous range),
    ! whether they are more than greys, the number of predefined ones, and the primaries in
    ! CIELUV.
    subroutine pqcf(wtype, errind, ncoli, cola, npci, cc)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, ncoli, cola, npci
      real, intent(inout) :: cc(*)
    end subroutine

    ! INQUIRE COLOUR MODEL FACILITIES. Gives the available colour models, and the default one.
    subroutine pqcmdf(wtype, n, errind, ol, cmod, dfcmod)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, cmod, dfcmod
    end subroutine

    ! SET POLYLINE REPRESENTATION. Sets the linetype, linewidth scale factor and colour index of
    ! a bundle.
    subroutine psplr(wkid, pli, ltype, lwidth, coli)
      integer, intent(in) :: wkid, pli, ltype
      real, intent(in) :: lwidth
      integer, intent(in) :: coli
    end subroutine

    ! SET POLYMARKER REPRESENTATION. Sets the marker type, marker size scale factor and colour
    ! index of a bundle.
    subroutine pspmr(wkid, pmi, mtype, mszsf, coli)
      integer, intent(in) :: wkid, pmi, mtype
      real, intent(in) :: mszsf
      integer, intent(in) :: coli
    end subroutine

    ! SET TEXT REPRESENTATION. Sets the font, precision, character expansion factor, character
    ! spacing and colour index of a bundle.
    subroutine pstxr(wkid, txi, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wkid, txi, font, prec
      real, intent(in) :: chxp, chsp
      integer, intent(in) :: coli
    end subroutine

    ! SET INTERIOR REPRESENTATION. Sets the interior style, style index and colour index of a
    ! bundle.
    subroutine psir(wkid, ii, ints, styli, coli)
      integer, intent(in) :: wkid, ii, ints, styli, coli
    end subroutine

    ! SET EDGE REPRESENTATION. Sets the edge flag, edgetype, edgewidth scale factor and colour
    ! index of a bundle.
    subroutine psedr(wkid, edi, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wkid, edi, edflag, edtype
      real, intent(in) :: ewidth
      integer, intent(in) :: coli
    end subroutine

    ! INQUIRE LIST OF POLYLINE INDICES. Gives the indices that have entries, in rising order.
    subroutine pqepli(wkid, n, errind, ol, pli)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pli
    end subroutine

    ! INQUIRE POLYLINE REPRESENTATION. Gives a bundle as it was set, or as it is drawn.
    subroutine pqplr(wkid, pli, rtype, errind, ltype, lwidth, coli)
      integer, intent(in) :: wkid, pli, rtype
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED POLYLINE REPRESENTATION. Gives a bundle that a workstation has when it
    ! is opened.
    subroutine pqpplr(wtype, pli, errind, ltype, lwidth, coli)
      integer, intent(in) :: wtype, pli
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF POLYMARKER INDICES. Gives the indices that have entries, in rising order.
    subroutine pqepmi(wkid, n, errind, ol, pmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pmi
    end subroutine

    ! INQUIRE POLYMARKER REPRESENTATION. Gives a bundle as it was set, or as it is drawn.
    subroutine pqpmr(wkid, pmi, rtype, errind, mtype, mszsf, coli)
      integer, intent(in) :: wkid, pmi, rtype
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED POLYMARKER REPRESENTATION. Gives a bundle that a workstation has when
    ! it is opened.
    subroutine pqppmr(wtype, pmi, errind, mtype, mszsf, coli)
      integer, intent(in) :: wtype, pmi
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF TEXT INDICES. Gives the indices that have entries, in rising order.
    subroutine pqetxi(wkid, n, errind, ol, txi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, txi
    end subroutine

    ! INQUIRE TEXT REPRESENTATION. Gives a bundle as it was set, or as it is drawn.
    subroutine pqtxr(wkid, txi, rtype, errind, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wkid, txi, rtype
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED TEXT REPRESENTATION. Gives a bundle that a workstation has when it is
    ! opened.
    subroutine pqptxr(wtype, txi, errind, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wtype, txi
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF INTERIOR INDICES. Gives the indices that have entries, in rising order.
    subroutine pqeii(wkid, n, errind, ol, ii)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, ii
    end subroutine

    ! INQUIRE INTERIOR REPRESENTATION. Gives a bundle as it was set, or as it is drawn.
    subroutine pqir(wkid, ii, rtype, errind, ints, styli, coli)
      integer, intent(in) :: wkid, ii, rtype
      integer, intent(inout) :: errind, ints, styli, coli
    end subroutine

    ! INQUIRE PREDEFINED INTERIOR REPRESENTATION. Gives a bundle that a workstation has when it
    ! is opened.
    subroutine pqpir(wtype, ii, errind, ints, styli, coli)
      integer, intent(in) :: wtype, ii
      integer, intent(inout) :: errind, ints, styli, coli
    end subroutine

    ! INQUIRE LIST OF EDGE INDICES. Gives the indices that have entries, in rising order.
    subroutine pqeedi(wkid, n, errind, ol, edi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, edi
    end subroutine

    ! INQUIRE EDGE REPRESENTATION. Gives a bundle as it was set, or as it is drawn.
    subroutine pqedr(wkid, edi, rtype, errind, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wkid, edi, rtype
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED EDGE REPRESENTATION. Gives a bundle that a workstation has when it is
    ! opened.
    subroutine pqpedr(wtype, edi, errind, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wtype, edi
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: coli
    end subroutine

    ! SET PATTERN REPRESENTATION. Sets a pattern to an array of colour indices, whose first row
    ! is at the top.
    subroutine pspar(wkid, pai, dimx, dimy, isc, isr, dx, dy, colia)
      integer, intent(in) :: wkid, pai, dimx, dimy, isc, isr, dx, dy, colia(*)
    end subroutine

    ! INQUIRE LIST OF PATTERN INDICES. Gives the indices that have entries, in rising order.
    subroutine pqepai(wkid, n, errind, ol, pai)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pai
    end subroutine

    ! INQUIRE PATTERN REPRESENTATION. Gives a pattern as it was set, or as it is drawn.
    subroutine pqpar(wkid, pai, rtype, dimx, dimy, errind, dx, dy, colia)
      integer, intent(in) :: wkid, pai, rtype, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, colia(*)
    end subroutine

    ! INQUIRE PREDEFINED PATTERN REPRESENTATION. Gives a pattern that a workstation has when it
    ! is opened.
    subroutine pqppar(wtype, ppai, dimx, dimy, errind, dx, dy, colia)
      integer, intent(in) :: wtype, ppai, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, colia(*)
    end subroutine

    ! INQUIRE PATTERN FACILITIES. Gives the number of predefined patterns.
    subroutine pqpaf(wtype, errind, nppai)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nppai
    end subroutine

    ! SET HIGHLIGHTING FILTER. Primitives with a name of the inclusion set, and none of the
    ! exclusion set, are drawn in the highlight colour.
    subroutine pshlft(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE HIGHLIGHTING FILTER. Gives the inclusion and exclusion sets, each in rising order.
    subroutine pqhlft(wkid, isbsz, esbsz, errind, isn, is, esn, es)
      integer, intent(in) :: wkid, isbsz, esbsz
      integer, intent(inout) :: errind, isn, is(*), esn, es(*)
    end subroutine

    ! SET INVISIBILITY FILTER. Primitives with a name of the inclusion set, and none of the
    ! exclusion set, are not drawn.
    subroutine psivft(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE INVISIBILITY FILTER. Gives the inclusion and exclusion sets, each in rising order.
    subroutine pqivft(wkid, isbsz, esbsz, errind, isn, is, esn, es)
      integer, intent(in) :: wkid, isbsz, esbsz
      integer, intent(inout) :: errind, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE TEXT FACILITIES. Gives the pairs of font and precision, the ranges of character
    ! heights in pixels and of expansion factors, and the number of predefined bundles.
    subroutine pqtxf(wtype, n, errind, nfpp, font, prec, nchh, minchh, maxchh, nchx, minchx, &
        maxchx, nptxi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nfpp, font, prec, nchh
      real, intent(inout) :: minchh, maxchh
      integer, intent(inout) :: nchx
      real, intent(inout) :: minchx, maxchx
      integer, intent(inout) :: nptxi
    end subroutine

    ! INQUIRE ANNOTATION FACILITIES. Gives the annotation styles, and the range of character
    ! heights in pixels.
    subroutine pqanf(wtype, n, errind, nas, astyle, nchh, minchh, maxchh)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nas, astyle, nchh
      real, intent(inout) :: minchh, maxchh
    end subroutine

    ! INQUIRE TEXT EXTENT. Gives the box round a text at the origin, and where a text that
    ! continued it would go.
    subroutine pqtxx(wtype, font, chxp, chsp, chh, txp, txalh, txalv, chars, errind, txexrx, &
        txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE TEXT EXTENT. Gives the box round a text at the origin, and where a text that
    ! continued it would go. The subset binding's form, in which LSTR is the length of the text.
    ! Its place is inferred.
    subroutine pqtxxs(wtype, font, chxp, chsp, chh, txp, txalh, txalv, lstr, chars, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, lstr
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE POLYLINE FACILITIES. Gives the linetypes, the range of linewidths in pixels, and
    ! the number of predefined bundles.
    subroutine pqplf(wtype, n, errind, nlt, lt, nlw, nomlw, rlwmin, rlwmax, nppli)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nlt, lt, nlw
      real, intent(inout) :: nomlw, rlwmin, rlwmax
      integer, intent(inout) :: nppli
    end subroutine

    ! INQUIRE POLYMARKER FACILITIES. Gives the marker types, the range of marker sizes in
    ! pixels, and the number of predefined bundles.
    subroutine pqpmf(wtype, n, errind, nmt, mt, nms, nomms, rmsmin, rmsmax, nppmi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nmt, mt, nms
      real, intent(inout) :: nomms, rmsmin, rmsmax
      integer, intent(inout) :: nppmi
    end subroutine

    ! INQUIRE EDGE FACILITIES. Gives the edgetypes, the range of edgewidths in pixels, and the
    ! number of predefined bundles.
    subroutine pqedf(wtype, n, errind, nedt, edt, new, nomew, rewmin, rewmax, npedi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nedt, edt, new
      real, intent(inout) :: nomew, rewmin, rewmax
      integer, intent(inout) :: npedi
    end subroutine

    ! INQUIRE INTERIOR FACILITIES. Gives the interior styles, the hatch styles and the number of
    ! predefined bundles.
    subroutine pqif(wtype, ni, nh, errind, nis, is, nhs, hs, npii)
      integer, intent(in) :: wtype, ni, nh
      integer, intent(inout) :: errind, nis, is, nhs, hs, npii
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES 3. Gives the identifiers of the
    ! generalized 3D primitives that have an effect.
    subroutine pqegd3(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES. Gives the identifiers of the
    ! generalized 2D primitives that have an effect.
    subroutine pqegdp(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED STRUCTURE ELEMENTS. Gives the identifiers of the
    ! generalized elements that have an effect.
    subroutine pqegse(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE GENERALIZED DRAWING PRIMITIVE 3. Gives the sets of attributes that the primitive
    ! may use.
    subroutine pqgdp3(wtype, gdp, errind, nbnd, bndl)
      integer, intent(in) :: wtype, gdp
      integer, intent(inout) :: errind, nbnd, bndl(*)
    end subroutine

    ! INQUIRE GENERALIZED DRAWING PRIMITIVE. Gives the sets of attributes that the primitive may
    ! use.
    subroutine pqgdp(wtype, gdp, errind, nbnd, bndl)
      integer, intent(in) :: wtype, gdp
      integer, intent(inout) :: errind, nbnd, bndl(*)
    end subroutine

    ! ======== Structures and archives ========

    ! OPEN STRUCTURE. Opens a structure for editing, and creates it if need be.
    subroutine popst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! CLOSE STRUCTURE. Ends the editing of the open structure.
    subroutine pclst()
    end subroutine

    ! EXECUTE STRUCTURE. Adds an element that draws another structure, which is created if need
    ! be.
    subroutine pexst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! SET EDIT MODE. Chooses whether new elements are inserted after the current one or replace
    ! it.
    subroutine psedm(editmo)
      integer, intent(in) :: editmo
    end subroutine

    ! COPY ALL ELEMENTS FROM STRUCTURE. Inserts copies of a structure's elements after the
    ! current one.
    subroutine pcelst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! SET ELEMENT POINTER. Moves the element pointer to a position.
    subroutine psep(ep)
      integer, intent(in) :: ep
    end subroutine

    ! OFFSET ELEMENT POINTER. Moves the element pointer by a number of elements.
    subroutine posep(epo)
      integer, intent(in) :: epo
    end subroutine

    ! SET ELEMENT POINTER AT LABEL. Moves the element pointer on to the next occurrence of a
    ! label.
    subroutine pseplb(label)
      integer, intent(in) :: label
    end subroutine

    ! DELETE ELEMENT. Deletes the current element.
    subroutine pdel()
    end subroutine

    ! DELETE ELEMENT RANGE. Deletes the elements at two positions and all those between.
    subroutine pdelra(ep1, ep2)
      integer, intent(in) :: ep1, ep2
    end subroutine

    ! DELETE ELEMENTS BETWEEN LABELS. Deletes what lies between two labels, and keeps the
    ! labels.
    subroutine pdellb(label1, label2)
      integer, intent(in) :: label1, label2
    end subroutine

    ! EMPTY STRUCTURE. Deletes a structure's elements, and keeps its postings and the references
    ! to it.
    subroutine pemst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! DELETE STRUCTURE. Deletes a structure, its postings and every element that refers to it.
    subroutine pdst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! DELETE STRUCTURE NETWORK. Deletes a structure and its descendants.
    subroutine pdsn(strid, refhnf)
      integer, intent(in) :: strid, refhnf
    end subroutine

    ! DELETE ALL STRUCTURES. Deletes and unposts every structure.
    subroutine pdas()
    end subroutine

    ! CHANGE STRUCTURE IDENTIFIER. Moves a structure's elements to another identifier.
    ! References and postings do not follow.
    subroutine pcstid(oldsid, newsid)
      integer, intent(in) :: oldsid, newsid
    end subroutine

    ! CHANGE STRUCTURE REFERENCES. Moves the references to a structure, and its postings, to
    ! another.
    subroutine pcstrf(oldsid, newsid)
      integer, intent(in) :: oldsid, newsid
    end subroutine

    ! CHANGE STRUCTURE IDENTIFIER AND REFERENCES. Renames a structure. References and postings
    ! follow.
    subroutine pcstir(oldsid, newsid)
      integer, intent(in) :: oldsid, newsid
    end subroutine

    ! INQUIRE EDIT MODE. Says whether new elements are inserted or replace the current one.
    subroutine pqedm(errind, editmo)
      integer, intent(inout) :: errind, editmo
    end subroutine

    ! INQUIRE STRUCTURE IDENTIFIERS. Gives the identifiers of all structures.
    subroutine pqsid(n, errind, number, strid)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, number, strid
    end subroutine

    ! INQUIRE OPEN STRUCTURE. Says whether a structure is open, and which.
    subroutine pqopst(errind, stype, strid)
      integer, intent(inout) :: errind, stype, strid
    end subroutine

    ! INQUIRE ELEMENT POINTER. Gives the position of the current element.
    subroutine pqep(errind, ep)
      integer, intent(inout) :: errind, ep
    end subroutine

    ! INQUIRE STRUCTURE STATUS. Says whether a structure exists, and whether it has elements.
    subroutine pqstst(strid, errind, strsti)
      integer, intent(in) :: strid
      integer, intent(inout) :: errind, strsti
    end subroutine

    ! INQUIRE PATHS TO ANCESTORS. Gives the paths that lead down to a structure.
    subroutine pqpan(strid, pthord, pthdep, ipthsz, n, errind, ol, apthsz, paths)
      integer, intent(in) :: strid, pthord, pthdep, ipthsz, n
      integer, intent(inout) :: errind, ol, apthsz, paths(*)
    end subroutine

    ! INQUIRE PATHS TO DESCENDANTS. Gives the paths that lead down from a structure.
    subroutine pqpde(strid, pthord, pthdep, ipthsz, n, errind, ol, apthsz, paths)
      integer, intent(in) :: strid, pthord, pthdep, ipthsz, n
      integer, intent(inout) :: errind, ol, apthsz, paths(*)
    end subroutine

    ! INQUIRE CURRENT ELEMENT TYPE AND SIZE. Gives the type and size of the element at the
    ! element pointer.
    subroutine pqcets(errind, eltype, il, rl, sl)
      integer, intent(inout) :: errind, eltype, il, rl, sl
    end subroutine

    ! INQUIRE ELEMENT TYPE AND SIZE. Gives the type and size of any element.
    subroutine pqets(strid, elenum, errind, eltype, il, rl, sl)
      integer, intent(in) :: strid, elenum
      integer, intent(inout) :: errind, eltype, il, rl, sl
    end subroutine

    ! INQUIRE CURRENT ELEMENT CONTENT. Gives the content of the element at the element pointer.
    subroutine pqceco(iil, irl, isl, errind, il, ia, rl, ra, sl, lstr, str)
      integer, intent(in) :: iil, irl, isl
      integer, intent(inout) :: errind, il, ia(*), rl
      real, intent(inout) :: ra(*)
      integer, intent(inout) :: sl, lstr(*)
      character(*), intent(inout) :: str(*)
    end subroutine

    ! INQUIRE ELEMENT CONTENT. Gives the content of any element, exactly as it was given.
    subroutine pqeco(strid, elenum, iil, irl, isl, errind, il, ia, rl, ra, sl, lstr, str)
      integer, intent(in) :: strid, elenum, iil, irl, isl
      integer, intent(inout) :: errind, il, ia(*), rl
      real, intent(inout) :: ra(*)
      integer, intent(inout) :: sl, lstr(*)
      character(*), intent(inout) :: str(*)
    end subroutine

    ! ELEMENT SEARCH. Finds the nearest element of certain types, from a position on or back.
    subroutine pels(strid, strtep, srcdir, eisn, eis, eesn, ees, errind, status, fndep)
      integer, intent(in) :: strid, strtep, srcdir, eisn, eis(*), eesn, ees(*)
      integer, intent(inout) :: errind, status, fndep
    end subroutine

    ! INCREMENTAL SPATIAL SEARCH 3. Gives the path to the next primitive within a distance of a
    ! point in world coordinates.
    subroutine piss3(srpx, srpy, srpz, sdist, spthsz, spath, mclipf, srchci, nfln, nflisx, nflis, &
        nflesx, nfles, ifln, iflisx, iflis, iflesx, ifles, ipthsz, errind, fpthsz, fpath)
      real, intent(in) :: srpx, srpy, srpz, sdist
      integer, intent(in) :: spthsz, spath(*), mclipf, srchci, nfln, nflisx(*), nflis(*), &
        nflesx(*), nfles(*), ifln, iflisx(*), iflis(*), iflesx(*), ifles(*), ipthsz
      integer, intent(inout) :: errind, fpthsz, fpath(*)
    end subroutine

    ! INCREMENTAL SPATIAL SEARCH. Gives the path to the next primitive within a distance of a
    ! point in the plane z = 0.
    subroutine piss(srpx, srpy, sdist, spthsz, spath, mclipf, srchci, nfln, nflisx, nflis, &
        nflesx, nfles, ifln, iflisx, iflis, iflesx, ifles, ipthsz, errind, fpthsz, fpath)
      real, intent(in) :: srpx, srpy, sdist
      integer, intent(in) :: spthsz, spath(*), mclipf, srchci, nfln, nflisx(*), nflis(*), &
        nflesx(*), nfles(*), ifln, iflisx(*), iflis(*), iflesx(*), ifles(*), ipthsz
      integer, intent(inout) :: errind, fpthsz, fpath(*)
    end subroutine

    ! OPEN ARCHIVE FILE. Opens a file of structures.
    subroutine poparf(afid, arcfil)
      integer, intent(in) :: afid, arcfil
    end subroutine

    ! CLOSE ARCHIVE FILE. Closes an archive, and waits until its changes are on the disk.
    subroutine pclarf(afid)
      integer, intent(in) :: afid
    end subroutine

    ! SET CONFLICT RESOLUTION. Chooses what archiving and retrieval do with a structure that is
    ! already there.
    subroutine pscnrs(arccr, retcr)
      integer, intent(in) :: arccr, retcr
    end subroutine

    ! ARCHIVE ALL STRUCTURES. Copies every structure to an archive.
    subroutine parast(afid)
      integer, intent(in) :: afid
    end subroutine

    ! RETRIEVE ALL STRUCTURES. Copies every structure of an archive to the store.
    subroutine prast(afid)
      integer, intent(in) :: afid
    end subroutine

    ! DELETE ALL STRUCTURES FROM ARCHIVE. Empties an archive.
    subroutine pdasar(afid)
      integer, intent(in) :: afid
    end subroutine

    ! ARCHIVE STRUCTURES. Copies some structures to an archive, without those that they execute.
    subroutine parst(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! ARCHIVE STRUCTURE NETWORKS. Copies some structures and their descendants to an archive.
    subroutine parsn(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! RETRIEVE STRUCTURES. Copies some structures from an archive to the store, without those
    ! that they execute.
    subroutine prest(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! RETRIEVE STRUCTURE NETWORKS. Copies some structures and their descendants from an archive
    ! to the store.
    subroutine presn(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! DELETE STRUCTURES FROM ARCHIVE. Deletes structures from an archive. References to them
    ! stay.
    subroutine pdstar(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! DELETE STRUCTURE NETWORKS FROM ARCHIVE. Deletes structures and their descendants from an
    ! archive.
    subroutine pdsnar(afid, n, lstrid)
      integer, intent(in) :: afid, n, lstrid(*)
    end subroutine

    ! RETRIEVE STRUCTURE IDENTIFIERS. Gives the identifiers of an archive's structures, in
    ! rising order.
    subroutine prsid(afid, ilsize, n, lstrid)
      integer, intent(in) :: afid, ilsize
      integer, intent(inout) :: n, lstrid(*)
    end subroutine

    ! RETRIEVE PATHS TO ANCESTORS. Gives the paths in an archive that lead down to a structure.
    subroutine prepan(afid, strid, pthord, pthdep, ipthsz, n, ol, apthsz, paths)
      integer, intent(in) :: afid, strid, pthord, pthdep, ipthsz, n
      integer, intent(inout) :: ol, apthsz, paths(*)
    end subroutine

    ! RETRIEVE PATHS TO DESCENDANTS. Gives the paths in an archive that lead down from a
    ! structure.
    subroutine prepde(afid, strid, pthord, pthdep, ipthsz, n, ol, apthsz, paths)
      integer, intent(in) :: afid, strid, pthord, pthdep, ipthsz, n
      integer, intent(inout) :: ol, apthsz, paths(*)
    end subroutine

    ! INQUIRE ARCHIVE FILES. Gives the open archives, in rising order of their identifiers.
    subroutine pqarf(n, errind, number, afid, arcfil)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, number, afid, arcfil
    end subroutine

    ! INQUIRE CONFLICT RESOLUTION. Says what archiving and retrieval do with a structure that is
    ! already there.
    subroutine pqcnrs(errind, arccr, retcr)
      integer, intent(inout) :: errind, arccr, retcr
    end subroutine

    ! INQUIRE ALL CONFLICTING STRUCTURES. Gives the structures that are in both the store and an
    ! archive, in rising order.
    subroutine pqcst(afid, n, errind, ol, ostrid)
      integer, intent(in) :: afid, n
      integer, intent(inout) :: errind, ol, ostrid
    end subroutine

    ! INQUIRE CONFLICTING STRUCTURES IN NETWORK. Gives the structures of a network that are in
    ! both the store and an archive.
    subroutine pqcstn(afid, strid, snsrc, n, errind, ol, ostrid)
      integer, intent(in) :: afid, strid, snsrc, n
      integer, intent(inout) :: errind, ol, ostrid
    end subroutine

    ! ======== Input ========

    ! SET PICK FILTER. Only primitives whose names it accepts can be picked.
    subroutine pspkft(wkid, pkdnr, isn, is, esn, es)
      integer, intent(in) :: wkid, pkdnr, isn, is(*), esn, es(*)
    end subroutine

    ! INITIALIZE LOCATOR 3.
    subroutine pinlc3(wkid, lcdnr, iviewi, ipx, ipy, ipz, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, iviewi
      real, intent(in) :: ipx, ipy, ipz
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE LOCATOR.
    subroutine pinlc(wkid, lcdnr, iviewi, ipx, ipy, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, iviewi
      real, intent(in) :: ipx, ipy
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STROKE 3.
    subroutine pinsk3(wkid, skdnr, iviewi, n, ipx, ipy, ipz, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, iviewi, n
      real, intent(in) :: ipx(*), ipy(*), ipz(*)
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STROKE.
    subroutine pinsk(wkid, skdnr, iviewi, n, ipx, ipy, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, iviewi, n
      real, intent(in) :: ipx(*), ipy(*)
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE VALUATOR 3.
    subroutine pinvl3(wkid, vldnr, ival, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, vldnr
      real, intent(in) :: ival
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE VALUATOR.
    subroutine pinvl(wkid, vldnr, ival, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, vldnr
      real, intent(in) :: ival
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE CHOICE 3.
    subroutine pinch3(wkid, chdnr, istat, ichnr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, istat, ichnr, pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE CHOICE.
    subroutine pinch(wkid, chdnr, istat, ichnr, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, istat, ichnr, pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE PICK 3.
    subroutine pinpk3(wkid, pkdnr, istat, ippd, pp, pet, evol, ldr, datrec, ppordr)
      integer, intent(in) :: wkid, pkdnr, istat, ippd, pp(*), pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: ppordr
    end subroutine

    ! INITIALIZE PICK.
    subroutine pinpk(wkid, pkdnr, istat, ippd, pp, pet, xmin, xmax, ymin, ymax, ldr, datrec, &
        ppordr)
      integer, intent(in) :: wkid, pkdnr, istat, ippd, pp(*), pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: ppordr
    end subroutine

    ! INITIALIZE STRING 3.
    subroutine pinst3(wkid, stdnr, lstr, istr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, lstr
      character(*), intent(in) :: istr
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STRING.
    subroutine pinst(wkid, stdnr, lstr, istr, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, lstr
      character(*), intent(in) :: istr
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET LOCATOR MODE.
    subroutine pslcm(wkid, lcdnr, mode, esw)
      integer, intent(in) :: wkid, lcdnr, mode, esw
    end subroutine

    ! SET STROKE MODE.
    subroutine psskm(wkid, skdnr, mode, esw)
      integer, intent(in) :: wkid, skdnr, mode, esw
    end subroutine

    ! SET VALUATOR MODE.
    subroutine psvlm(wkid, vldnr, mode, esw)
      integer, intent(in) :: wkid, vldnr, mode, esw
    end subroutine

    ! SET CHOICE MODE.
    subroutine pschm(wkid, chdnr, mode, esw)
      integer, intent(in) :: wkid, chdnr, mode, esw
    end subroutine

    ! SET PICK MODE.
    subroutine pspkm(wkid, pkdnr, mode, esw)
      integer, intent(in) :: wkid, pkdnr, mode, esw
    end subroutine

    ! SET STRING MODE.
    subroutine psstm(wkid, stdnr, mode, esw)
      integer, intent(in) :: wkid, stdnr, mode, esw
    end subroutine

    ! REQUEST LOCATOR 3.
    subroutine prqlc3(wkid, lcdnr, stat, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: stat, viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! REQUEST LOCATOR.
    subroutine prqlc(wkid, lcdnr, stat, viewi, px, py)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: stat, viewi
      real, intent(inout) :: px, py
    end subroutine

    ! REQUEST STROKE 3.
    subroutine prqsk3(wkid, skdnr, n, stat, viewi, np, pxa, pya, pza)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: stat, viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! REQUEST STROKE.
    subroutine prqsk(wkid, skdnr, n, stat, viewi, np, pxa, pya)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: stat, viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! REQUEST VALUATOR.
    subroutine prqvl(wkid, vldnr, stat, val)
      integer, intent(in) :: wkid, vldnr
      integer, intent(inout) :: stat
      real, intent(inout) :: val
    end subroutine

    ! REQUEST CHOICE.
    subroutine prqch(wkid, chdnr, stat, chnr)
      integer, intent(in) :: wkid, chdnr
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! REQUEST PICK.
    subroutine prqpk(wkid, pkdnr, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr, ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! REQUEST STRING.
    subroutine prqst(wkid, stdnr, stat, lostr, str)
      integer, intent(in) :: wkid, stdnr
      integer, intent(inout) :: stat, lostr
      character(*), intent(inout) :: str
    end subroutine

    ! SAMPLE LOCATOR 3.
    subroutine psmlc3(wkid, lcdnr, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! SAMPLE LOCATOR.
    subroutine psmlc(wkid, lcdnr, viewi, px, py)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py
    end subroutine

    ! SAMPLE STROKE 3.
    subroutine psmsk3(wkid, skdnr, n, viewi, np, pxa, pya, pza)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! SAMPLE STROKE.
    subroutine psmsk(wkid, skdnr, n, viewi, np, pxa, pya)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! SAMPLE VALUATOR.
    subroutine psmvl(wkid, vldnr, val)
      integer, intent(in) :: wkid, vldnr
      real, intent(inout) :: val
    end subroutine

    ! SAMPLE CHOICE.
    subroutine psmch(wkid, chdnr, stat, chnr)
      integer, intent(in) :: wkid, chdnr
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! SAMPLE PICK.
    subroutine psmpk(wkid, pkdnr, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr, ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! SAMPLE STRING.
    subroutine psmst(wkid, stdnr, lostr, str)
      integer, intent(in) :: wkid, stdnr
      integer, intent(inout) :: lostr
      character(*), intent(inout) :: str
    end subroutine

    ! AWAIT EVENT. It waits for an event, and makes the oldest the current one. It waits up to
    ! TOUT seconds.
    subroutine pwait(tout, wkid, icl, idnr)
      real, intent(in) :: tout
      integer, intent(inout) :: wkid, icl, idnr
    end subroutine

    ! FLUSH DEVICE EVENTS.
    subroutine pflush(wkid, icl, idnr)
      integer, intent(in) :: wkid, icl, idnr
    end subroutine

    ! GET LOCATOR 3.
    subroutine pgtlc3(viewi, px, py, pz)
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! GET LOCATOR.
    subroutine pgtlc(viewi, px, py)
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py
    end subroutine

    ! GET STROKE 3.
    subroutine pgtsk3(n, viewi, np, pxa, pya, pza)
      integer, intent(in) :: n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! GET STROKE.
    subroutine pgtsk(n, viewi, np, pxa, pya)
      integer, intent(in) :: n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! GET VALUATOR.
    subroutine pgtvl(val)
      real, intent(inout) :: val
    end subroutine

    ! GET CHOICE.
    subroutine pgtch(stat, chnr)
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! GET PICK.
    subroutine pgtpk(ippd, stat, ppd, pp)
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! GET STRING.
    subroutine pgtst(lostr, str)
      integer, intent(inout) :: lostr
      character(*), intent(inout) :: str
    end subroutine

    ! INQUIRE MORE SIMULTANEOUS EVENTS.
    subroutine pqsim(errind, flag)
      integer, intent(inout) :: errind, flag
    end subroutine

    ! INQUIRE INPUT QUEUE OVERFLOW. Asking clears it.
    subroutine pqiqov(errind, wkid, icl, idn)
      integer, intent(inout) :: errind, wkid, icl, idn
    end subroutine

    ! INQUIRE LOCATOR DEVICE STATE 3.
    subroutine pqlcs3(wkid, lcdnr, itype, mldr, errind, mode, esw, iviewi, ipx, ipy, ipz, pet, &
        evol, ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, itype, mldr
      integer, intent(inout) :: errind, mode, esw, iviewi
      real, intent(inout) :: ipx, ipy, ipz
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE LOCATOR DEVICE STATE.
    subroutine pqlcs(wkid, lcdnr, itype, mldr, errind, mode, esw, iviewi, ipx, ipy, pet, earea, &
        ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, itype, mldr
      integer, intent(inout) :: errind, mode, esw, iviewi
      real, intent(inout) :: ipx, ipy
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE STROKE DEVICE STATE 3.
    subroutine pqsks3(wkid, skdnr, itype, n, mldr, errind, mode, esw, iviewi, np, ipxa, ipya, &
        ipza, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, itype, n, mldr
      integer, intent(inout) :: errind, mode, esw, iviewi, np
      real, intent(inout) :: ipxa(*), ipya(*), ipza(*)
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE STROKE DEVICE STATE.
    subroutine pqsks(wkid, skdnr, itype, n, mldr, errind, mode, esw, iviewi, np, ipxa, ipya, pet, &
        earea, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, itype, n, mldr
      integer, intent(inout) :: errind, mode, esw, iviewi, np
      real, intent(inout) :: ipxa(*), ipya(*)
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE VALUATOR DEVICE STATE 3.
    subroutine pqvls3(wkid, vldnr, mldr, errind, mode, esw, ival, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, vldnr, mldr
      integer, intent(inout) :: errind, mode, esw
      real, intent(inout) :: ival
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE VALUATOR DEVICE STATE.
    subroutine pqvls(wkid, vldnr, mldr, errind, mode, esw, ival, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, vldnr, mldr
      integer, intent(inout) :: errind, mode, esw
      real, intent(inout) :: ival
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE CHOICE DEVICE STATE 3.
    subroutine pqchs3(wkid, chdnr, mldr, errind, mode, esw, istat, ichnr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, mldr
      integer, intent(inout) :: errind, mode, esw, istat, ichnr, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE CHOICE DEVICE STATE.
    subroutine pqchs(wkid, chdnr, mldr, errind, mode, esw, istat, ichnr, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, mldr
      integer, intent(inout) :: errind, mode, esw, istat, ichnr, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PICK DEVICE STATE 3.
    subroutine pqpks3(wkid, pkdnr, itype, mldr, ipissz, ipessz, ippsz, errind, mode, esw, pissz, &
        pins, pessz, pes, istat, ppd, pp, pet, evol, ldr, datrec, ppordr)
      integer, intent(in) :: wkid, pkdnr, itype, mldr, ipissz, ipessz, ippsz
      integer, intent(inout) :: errind, mode, esw, pissz, pins(*), pessz, pes(*), istat, ppd, &
        pp(*), pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
      integer, intent(inout) :: ppordr
    end subroutine

    ! INQUIRE PICK DEVICE STATE.
    subroutine pqpks(wkid, pkdnr, itype, mldr, ipissz, ipessz, ippsz, errind, mode, esw, pissz, &
        pins, pessz, pes, istat, ppd, pp, pet, earea, ldr, datrec, ppordr)
      integer, intent(in) :: wkid, pkdnr, itype, mldr, ipissz, ipessz, ippsz
      integer, intent(inout) :: errind, mode, esw, pissz, pins(*), pessz, pes(*), istat, ppd, &
        pp(*), pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
      integer, intent(inout) :: ppordr
    end subroutine

    ! INQUIRE STRING DEVICE STATE 3.
    subroutine pqsts3(wkid, stdnr, mldr, errind, mode, esw, lostr, istr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, mldr
      integer, intent(inout) :: errind, mode, esw, lostr
      character(*), intent(inout) :: istr
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE STRING DEVICE STATE.
    subroutine pqsts(wkid, stdnr, mldr, errind, mode, esw, lostr, istr, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, mldr
      integer, intent(inout) :: errind, mode, esw, lostr
      character(*), intent(inout) :: istr
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE NUMBER OF AVAILABLE LOGICAL INPUT DEVICES.
    subroutine pqli(wtype, errind, nlcd, nskd, nvld, nchd, npkd, nstd)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nlcd, nskd, nvld, nchd, npkd, nstd
    end subroutine

    ! INQUIRE DEFAULT LOCATOR DEVICE DATA 3.
    subroutine pqdlc3(wtype, devno, n, mldr, errind, dpx, dpy, dpz, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dpx, dpy, dpz
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT LOCATOR DEVICE DATA.
    subroutine pqdlc(wtype, devno, n, mldr, errind, dpx, dpy, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dpx, dpy
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STROKE DEVICE DATA 3.
    subroutine pqdsk3(wtype, devno, n, mldr, errind, mbuff, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STROKE DEVICE DATA.
    subroutine pqdsk(wtype, devno, n, mldr, errind, mbuff, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT VALUATOR DEVICE DATA 3.
    subroutine pqdvl3(wtype, devno, n, mldr, errind, dval, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dval
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT VALUATOR DEVICE DATA.
    subroutine pqdvl(wtype, devno, n, mldr, errind, dval, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dval
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT CHOICE DEVICE DATA 3.
    subroutine pqdch3(wtype, devno, n, mldr, errind, malt, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, malt, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT CHOICE DEVICE DATA.
    subroutine pqdch(wtype, devno, n, mldr, errind, malt, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, malt, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT PICK DEVICE DATA 3.
    subroutine pqdpk3(wtype, devno, n, mldr, errind, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT PICK DEVICE DATA.
    subroutine pqdpk(wtype, devno, n, mldr, errind, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STRING DEVICE DATA 3.
    subroutine pqdst3(wtype, devno, n, mldr, errind, mbuff, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STRING DEVICE DATA.
    subroutine pqdst(wtype, devno, n, mldr, errind, mbuff, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! SET X WINDOW. The workstation that is next opened with this identifier draws in the
    ! application's window.
    subroutine pxset_xwin_id(wkid, window)
      integer, intent(in) :: wkid, window
    end subroutine

    ! INQUIRE X WINDOW. It gives the identifier of the window that a workstation draws in.
    subroutine pxinq_xwin_id(wkid, errind, window)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, window
    end subroutine

    ! INQUIRE WINDOW PARAMETERS. It gives the depth, visual and colour map with which to create
    ! a window for a workstation. The visual and the colour map are given by their identifiers.
    subroutine pxinq_window_params(wkid, wtype, errind, depth, visual, colmap)
      integer, intent(in) :: wkid, wtype
      integer, intent(inout) :: errind, depth, visual, colmap
    end subroutine

    ! SET PICK FILTER WITHOUT DEVICE. It sets the filter of pick device 1, on a file workstation
    ! too.
    subroutine pxset_pick_filter(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! PICK WITHOUT INTERACTION. It picks at a pixel, with the filter and path order of a pick
    ! device.
    subroutine pxpick(wkid, pkdnr, x, y, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! PICK AND LOCATOR WITHOUT INTERACTION. It also gives the world point on the picked
    ! primitive.
    subroutine pxpick_loc(wkid, pkdnr, x, y, ippd, stat, ppd, pp, viewi, px, py, pz)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*), viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! SET PICK METHOD. It chooses whether PICK PATH LIST gives one primitive, as it does at
    ! first, or all.
    subroutine pxset_pick_method(wkid, pkdnr, method)
      integer, intent(in) :: wkid, pkdnr, method
    end subroutine

    ! PICK PATH LIST. It gives what PICK WITHOUT INTERACTION would. If the method is ALL, every
    ! other detectable primitive in the aperture follows, hidden or not, in the order of
    ! traversal.
    subroutine pxpick_path_list(wkid, pkdnr, x, y, mpp, stat, ol, npaths, ixa, pp)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: mpp
      integer, intent(inout) :: stat, ol, npaths, ixa(*), pp(*)
    end subroutine

    ! LOCATOR 3 WITHOUT INTERACTION. It gives the view and world point at a pixel and a depth. A
    ! point outside the workstation window is moved to its edge.
    subroutine pxlocator3(wkid, lcdnr, x, y, z, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      real, intent(in) :: x, y, z
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! CREATE WORKSTATION TYPE. The new type is like the base type until it is configured.
    subroutine pxcreate_ws_type(base, wtype)
      integer, intent(in) :: base
      integer, intent(inout) :: wtype
    end subroutine

    ! CONFIGURE WORKSTATION TYPE. It gives a created type one line of the configuration file.
    subroutine pxconf_ws_type(wtype, line)
      integer, intent(in) :: wtype
      character(*), intent(in) :: line
    end subroutine

    ! DESTROY WORKSTATION TYPE.
    subroutine pxdestroy_ws_type(wtype)
      integer, intent(in) :: wtype
    end subroutine

    ! ======== PHIGS PLUS ========

    ! POLYLINE SET 3 WITH COLOUR. Draws several polylines, whose points may have colours.
    subroutine ppls3c(vflag, ctype, ncc, npl, ixa, pxa, pya, pza, vcoli, vcolr)
      integer, intent(in) :: vflag, ctype, ncc, npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*)
    end subroutine

    ! CELL ARRAY 3 PLUS. Fills a parallelogram with cells of indexed or direct colours.
    subroutine pca3p(cpxa, cpya, cpza, dimx, dimy, cvsc, cvsr, dx, dy, ctype, ncc, colia, colra)
      real, intent(in) :: cpxa(3), cpya(3), cpza(3)
      integer, intent(in) :: dimx, dimy, cvsc, cvsr, dx, dy, ctype, ncc, colia(*)
      real, intent(in) :: colra(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE CURVE 3. Draws a B-spline curve between two values of its parameter.
    subroutine pbsc3(sord, nka, knots, parl, rtype, ncp, pxa, pya, pza, pwa)
      integer, intent(in) :: sord, nka
      real, intent(in) :: knots(*), parl(2)
      integer, intent(in) :: rtype, ncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE CURVE 3 WITH COLOUR. Draws a B-spline curve whose colour may be a
    ! spline too.
    subroutine pbsc3c(sord, nka, knots, parl, rtype, ncp, pxa, pya, pza, pwa, cscldr, cscrec)
      integer, intent(in) :: sord, nka
      real, intent(in) :: knots(*), parl(2)
      integer, intent(in) :: rtype, ncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
      integer, intent(in) :: cscldr
      character(*), intent(in) :: cscrec(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE SURFACE 3. Draws a B-spline surface, or the part of it within
    ! trimming loops.
    subroutine pbss3(usord, vsord, unka, vnka, uknots, vknots, rtype, uncp, vncp, pxa, pya, pza, &
        pwa, tcldr, tcrec)
      integer, intent(in) :: usord, vsord, unka, vnka
      real, intent(in) :: uknots(*), vknots(*)
      integer, intent(in) :: rtype, uncp, vncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
      integer, intent(in) :: tcldr
      character(*), intent(in) :: tcrec(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE SURFACE 3 WITH DATA. Draws a B-spline surface whose colour and data
    ! may be splines too.
    subroutine pbss3d(usord, vsord, unka, vnka, uknots, vknots, rtype, uncp, vncp, pxa, pya, pza, &
        pwa, tcldr, tcrec, cssldr, cssrec, dssldr, dssrec)
      integer, intent(in) :: usord, vsord, unka, vnka
      real, intent(in) :: uknots(*), vknots(*)
      integer, intent(in) :: rtype, uncp, vncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
      integer, intent(in) :: tcldr
      character(*), intent(in) :: tcrec(*)
      integer, intent(in) :: cssldr
      character(*), intent(in) :: cssrec(*)
      integer, intent(in) :: dssldr
      character(*), intent(in) :: dssrec(*)
    end subroutine

    ! FILL AREA SET 3 WITH DATA. Fills one facet of several contours, with optional colours,
    ! normals, data and edge flags.
    subroutine pfas3d(fflag, eflag, vflag, ctype, ncc, fcoli, fcolr, fnxa, fnya, fnza, fdlen, &
        fdata, npl, ixa, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: npl, ixa(*), edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! FILL AREA SET WITH DATA. Fills one facet of several contours in the plane z = 0.
    subroutine pfasd(fflag, eflag, vflag, ctype, ncc, fcoli, fcolr, fnxa, fnya, fnza, fdlen, &
        fdata, npl, ixa, edata, pxa, pya, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: npl, ixa(*), edata(*)
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! TRIANGLE STRIP 3 WITH DATA. Fills the triangle that each vertex makes with the next two.
    subroutine ptst3d(fflag, eflag, vflag, ctype, ncc, np, fcoli, fcolr, fnxa, fnya, fnza, fdlen, &
        fdata, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, np, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! TRIANGLE STRIP WITH DATA. Fills a strip of triangles in the plane z = 0.
    subroutine ptstd(fflag, eflag, vflag, ctype, ncc, np, fcoli, fcolr, fnxa, fnya, fnza, fdlen, &
        fdata, edata, pxa, pya, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, np, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: edata(*)
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! QUADRILATERAL MESH 3 WITH DATA. Fills the cells of a grid of vertices, which are given row
    ! after row.
    subroutine pqm3d(fflag, eflag, vflag, ctype, ncc, nc, nr, fcoli, fcolr, fnxa, fnya, fnza, &
        fdlen, fdata, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, nc, nr, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! QUADRILATERAL MESH WITH DATA. Fills the cells of a grid of vertices in the plane z = 0.
    ! PZA is there as in GPHIGS, and is not read.
    subroutine pqmd(fflag, eflag, vflag, ctype, ncc, nc, nr, fcoli, fcolr, fnxa, fnya, fnza, &
        fdlen, fdata, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, nc, nr, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
    end subroutine

    ! SET OF FILL AREA SETS 3 WITH DATA. Fills facets whose contours are lists of indices into
    ! shared vertices.
    subroutine psfas3(fflag, eflag, vflag, ctype, ncc, nfs, fcoli, fcolr, fnxa, fnya, fnza, &
        fdlen, fdata, nf, np, ixa, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, &
        vdata, vind)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, nfs, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: nf(*), np, ixa(*), edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
      integer, intent(in) :: vind(*)
    end subroutine

    ! SET OF FILL AREA SETS WITH DATA. Fills facets that share vertices in the plane z = 0.
    subroutine psfasd(fflag, eflag, vflag, ctype, ncc, nfs, fcoli, fcolr, fnxa, fnya, fnza, &
        fdlen, fdata, nf, np, ixa, edata, pxa, pya, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata, &
        vind)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, nfs, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: nf(*), np, ixa(*), edata(*)
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
      integer, intent(in) :: vind(*)
    end subroutine

    ! TRIANGLE SET 3 WITH DATA. Fills triangles whose corners are indices into shared vertices.
    subroutine pts3d(fflag, eflag, vflag, ctype, ncc, ntri, fcoli, fcolr, fnxa, fnya, fnza, &
        fdlen, fdata, np, edata, pxa, pya, pza, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata, &
        vind)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, ntri, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: np, edata(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
      integer, intent(in) :: vind(*)
    end subroutine

    ! TRIANGLE SET WITH DATA. Fills triangles that share vertices in the plane z = 0.
    subroutine ptsd(fflag, eflag, vflag, ctype, ncc, ntri, fcoli, fcolr, fnxa, fnya, fnza, fdlen, &
        fdata, np, edata, pxa, pya, vcoli, vcolr, vnxa, vnya, vnza, vdlen, vdata, vind)
      integer, intent(in) :: fflag, eflag, vflag, ctype, ncc, ntri, fcoli(*)
      real, intent(in) :: fcolr(*), fnxa(*), fnya(*), fnza(*)
      integer, intent(in) :: fdlen
      real, intent(in) :: fdata(*)
      integer, intent(in) :: np, edata(*)
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*), vnxa(*), vnya(*), vnza(*)
      integer, intent(in) :: vdlen
      real, intent(in) :: vdata(*)
      integer, intent(in) :: vind(*)
    end subroutine

    ! SET POLYLINE COLOUR. Sets the colour of lines, by index or directly.
    subroutine psplc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET POLYMARKER COLOUR. Sets the colour of markers, by index or directly.
    subroutine pspmc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT COLOUR. Sets the colour of text, by index or directly.
    subroutine pstxc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET INTERIOR COLOUR. Sets the colour of interiors, by index or directly.
    subroutine psic(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET BACK INTERIOR COLOUR. Sets the colour of back-facing facets, when facets are
    ! distinguished.
    subroutine psbic(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET BACK INTERIOR COLOUR. Sets the colour of back-facing facets, when facets are
    ! distinguished. OpenPHIGS's form of PSBIC, which takes only an index.
    subroutine psbici(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET EDGE COLOUR. Sets the colour of edges, by index or directly.
    subroutine psedc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET POLYLINE SHADING METHOD. Says whether the colours of a line's points are interpolated
    ! along it.
    subroutine psplsm(plsm)
      integer, intent(in) :: plsm
    end subroutine

    ! SET INTERIOR SHADING METHOD. Says what is interpolated across a facet: nothing, colours,
    ! data or normals.
    subroutine psism(ism)
      integer, intent(in) :: ism
    end subroutine

    ! SET BACK INTERIOR SHADING METHOD. Sets the shading method of back-facing facets.
    subroutine psbism(ism)
      integer, intent(in) :: ism
    end subroutine

    ! SET REFLECTANCE MODEL. Says which of ambient, diffuse and specular light a surface
    ! reflects.
    subroutine psrfm(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET REFLECTANCE MODEL. Says which of ambient, diffuse and specular light a surface
    ! reflects. OpenPHIGS's name for PSRFM.
    subroutine psrfeq(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET BACK REFLECTANCE MODEL. Sets the reflectance model of back-facing facets.
    subroutine psbrfm(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET REFLECTANCE PROPERTIES. Sets the ambient, diffuse and specular coefficients, and the
    ! colour and sharpness of highlights.
    subroutine psrfp(rptype, ldr, datrec)
      integer, intent(in) :: rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET BACK REFLECTANCE PROPERTIES. Sets the reflectance properties of back-facing facets.
    subroutine psbrfp(rptype, ldr, datrec)
      integer, intent(in) :: rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET LIGHT SOURCE STATE. Switches lights on and off.
    subroutine pslss(nacti, actlst, ndeai, dealst)
      integer, intent(in) :: nacti, actlst(*), ndeai, dealst(*)
    end subroutine

    ! SET DEPTH CUE INDEX. Chooses how primitives fade with depth. With index 0 they do not.
    subroutine psdci(dci)
      integer, intent(in) :: dci
    end subroutine

    ! SET FACET CULLING MODE. Says whether back-facing or front-facing facets are left out.
    subroutine psfcm(cmode)
      integer, intent(in) :: cmode
    end subroutine

    ! SET FACET DISTINGUISHING MODE. Says whether back-facing facets are drawn with the back
    ! attributes.
    subroutine psfdm(dmode)
      integer, intent(in) :: dmode
    end subroutine

    ! SET BACK INTERIOR STYLE. Sets the interior style of back-facing facets.
    subroutine psbis(ints)
      integer, intent(in) :: ints
    end subroutine

    ! SET BACK INTERIOR STYLE. Sets the interior style of back-facing facets. OpenPHIGS's name
    ! for PSBIS.
    subroutine pbsi(ints)
      integer, intent(in) :: ints
    end subroutine

    ! SET BACK INTERIOR STYLE INDEX. Chooses the pattern or hatch of back-facing facets.
    subroutine psbisi(istyli)
      integer, intent(in) :: istyli
    end subroutine

    ! SET CURVE APPROXIMATION CRITERIA. Says how finely B-spline curves are divided.
    subroutine pscacn(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET CURVE APPROXIMATION CRITERIA. Says how finely B-spline curves are divided. Digital's
    ! name for PSCACN.
    subroutine pscac(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET SURFACE APPROXIMATION CRITERIA. Says how finely B-spline surfaces are divided.
    subroutine pssac(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET PARAMETRIC SURFACE CHARACTERISTICS. Asks for isoparametric or level curves on B-spline
    ! surfaces.
    subroutine pspsc(pscty, ldr, datrec)
      integer, intent(in) :: pscty, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET DATA MAPPING METHOD. Says where a surface's colour comes from, and how data values
    ! become colours.
    subroutine psdmm(dmm, ldr, datrec)
      integer, intent(in) :: dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET BACK DATA MAPPING METHOD. Sets the data mapping of back-facing facets.
    subroutine psbdmm(dmm, ldr, datrec)
      integer, intent(in) :: dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET RENDERING COLOUR MODEL. Chooses the colour model in which vertices' colours are
    ! interpolated across facets.
    subroutine psrcm(rcolm)
      integer, intent(in) :: rcolm
    end subroutine

    ! SET COLOUR MAPPING INDEX. Chooses an entry of the colour mapping table.
    subroutine pscmi(cmi)
      integer, intent(in) :: cmi
    end subroutine

    ! SET DATA MAPPING INDEX. Chooses an entry of the data mapping table.
    subroutine psdmi(dmi)
      integer, intent(in) :: dmi
    end subroutine

    ! SET REFLECTANCE INDEX. Chooses an entry of the reflectance table.
    subroutine psrfi(rfi)
      integer, intent(in) :: rfi
    end subroutine

    ! SET BACK INTERIOR INDEX. Chooses the interior bundle of back-facing facets.
    subroutine psbii(bii)
      integer, intent(in) :: bii
    end subroutine

    ! SET BACK DATA MAPPING INDEX. Chooses the data mapping bundle of back-facing facets.
    subroutine psbdmi(bdmi)
      integer, intent(in) :: bdmi
    end subroutine

    ! SET BACK REFLECTANCE INDEX. Chooses the reflectance bundle of back-facing facets.
    subroutine psbrfi(brfi)
      integer, intent(in) :: brfi
    end subroutine

    ! SET PARAMETRIC SURFACE INDEX. Chooses an entry of the parametric surface table.
    subroutine pspsi(psi)
      integer, intent(in) :: psi
    end subroutine

    ! SET LIGHT SOURCE REPRESENTATION. Sets an ambient, directional, positional or spot light.
    subroutine pslsr(wkid, lsi, lstyp, ldr, datrec)
      integer, intent(in) :: wkid, lsi, lstyp, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET DEPTH CUE REPRESENTATION. Sets a way for primitives to fade with depth.
    subroutine psdcr(wkid, dci, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, dci, dcmode
      real, intent(in) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET COLOUR MAPPING REPRESENTATION. Sets a mapping from shaded colours to those that are
    ! shown.
    subroutine pscmr(wkid, cmi, cmm, ldr, datrec)
      integer, intent(in) :: wkid, cmi, cmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET DATA MAPPING REPRESENTATION. Sets a data mapping bundle.
    subroutine psdmr(wkid, dmi, dmm, ldr, datrec)
      integer, intent(in) :: wkid, dmi, dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET REFLECTANCE REPRESENTATION. Sets a reflectance model and its properties.
    subroutine psrfr(wkid, rfi, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wkid, rfi, rfm, rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET PARAMETRIC SURFACE REPRESENTATION. Sets approximation criteria for surfaces, and the
    ! curves that are drawn on them.
    subroutine pspsr(wkid, psi, acri, ldrac, dareca, pscty, ldrps, darecp)
      integer, intent(in) :: wkid, psi, acri, ldrac
      character(*), intent(in) :: dareca(*)
      integer, intent(in) :: pscty, ldrps
      character(*), intent(in) :: darecp(*)
    end subroutine

    ! SET POLYLINE REPRESENTATION PLUS. Sets a polyline bundle, with its shading method and
    ! approximation criteria.
    subroutine psplp(wkid, pli, ltype, lwidth, ctype, coli, ncc, colr, plsm, acri, ldr, datrec)
      integer, intent(in) :: wkid, pli, ltype
      real, intent(in) :: lwidth
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
      integer, intent(in) :: plsm, acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET POLYMARKER REPRESENTATION PLUS. Sets a polymarker bundle, whose colour may be direct.
    subroutine pspmp(wkid, pmi, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, pmi, mtype
      real, intent(in) :: mszsf
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT REPRESENTATION PLUS. Sets a text bundle, whose colour may be direct.
    subroutine pstxrp(wkid, txi, font, prec, chxp, chsp, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, txi, font, prec
      real, intent(in) :: chxp, chsp
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET INTERIOR REPRESENTATION PLUS. Sets an interior bundle, with its shading method.
    subroutine psip(wkid, ii, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wkid, ii, ints, styli, ctype, coli, ncc
      real, intent(in) :: colr(*)
      integer, intent(in) :: ism
    end subroutine

    ! SET EDGE REPRESENTATION PLUS. Sets an edge bundle, whose colour may be direct.
    subroutine psedp(wkid, edi, edflag, edtype, ewidth, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, edi, edflag, edtype
      real, intent(in) :: ewidth
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET PATTERN REPRESENTATION PLUS. Sets a pattern, whose colours may be direct.
    subroutine pspap(wkid, pai, dimx, dimy, isc, isr, dx, dy, ctype, colia, ncc, colra)
      integer, intent(in) :: wkid, pai, dimx, dimy, isc, isr, dx, dy, ctype, colia(*), ncc
      real, intent(in) :: colra(*)
    end subroutine

    ! INQUIRE POLYLINE REPRESENTATION PLUS. Gives a polyline bundle, with its shading method and
    ! approximation criteria.
    subroutine pqplp(wkid, pli, ccsbsz, rtype, mldr, errind, ltype, lwidth, ctype, coli, ncc, &
        colr, plsm, acri, ldr, datrec)
      integer, intent(in) :: wkid, pli, ccsbsz, rtype, mldr
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: plsm, acri, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE POLYMARKER REPRESENTATION PLUS. Gives a polymarker bundle, whose colour may be
    ! direct.
    subroutine pqpmp(wkid, pmi, ccsbsz, rtype, errind, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, pmi, ccsbsz, rtype
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE TEXT REPRESENTATION PLUS. Gives a text bundle, whose colour may be direct.
    subroutine pqtxp(wkid, txi, ccsbsz, rtype, errind, font, prec, chxp, chsp, ctype, coli, ncc, &
        colr)
      integer, intent(in) :: wkid, txi, ccsbsz, rtype
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE INTERIOR REPRESENTATION PLUS. Gives an interior bundle, with its shading method.
    subroutine pqip(wkid, ii, ccsbsz, rtype, errind, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wkid, ii, ccsbsz, rtype
      integer, intent(inout) :: errind, ints, styli, ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: ism
    end subroutine

    ! INQUIRE EDGE REPRESENTATION PLUS. Gives an edge bundle, whose colour may be direct.
    subroutine pqedp(wkid, edi, ccsbsz, rtype, errind, edflag, edtype, ewidth, ctype, coli, ncc, &
        colr)
      integer, intent(in) :: wkid, edi, ccsbsz, rtype
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PATTERN REPRESENTATION PLUS. Gives a pattern, whose colours may be direct.
    subroutine pqpap(wkid, pai, ccsbsz, rtype, dimx, dimy, errind, dx, dy, ctype, colia, ncc, &
        colra)
      integer, intent(in) :: wkid, pai, ccsbsz, rtype, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, ctype, colia(*), ncc
      real, intent(inout) :: colra(*)
    end subroutine

    ! INQUIRE DATA MAPPING REPRESENTATION. Gives a data mapping bundle.
    subroutine pqdmr(wkid, dmi, rtype, mldr, errind, dmm, ldr, datrec)
      integer, intent(in) :: wkid, dmi, rtype, mldr
      integer, intent(inout) :: errind, dmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE REFLECTANCE REPRESENTATION. Gives a reflectance model and its properties.
    subroutine pqrfr(wkid, rfi, rtype, mldr, errind, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wkid, rfi, rtype, mldr
      integer, intent(inout) :: errind, rfm, rptype, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PARAMETRIC SURFACE REPRESENTATION. Gives approximation criteria for surfaces, and
    ! the curves that are drawn on them.
    subroutine pqpsr(wkid, psi, rtype, mldrsa, mldrps, errind, acri, ldrsa, darecs, psch, ldrps, &
        darecp)
      integer, intent(in) :: wkid, psi, rtype, mldrsa, mldrps
      integer, intent(inout) :: errind, acri, ldrsa
      character(*), intent(inout) :: darecs(*)
      integer, intent(inout) :: psch, ldrps
      character(*), intent(inout) :: darecp(*)
    end subroutine

    ! INQUIRE LIGHT SOURCE REPRESENTATION. Gives an ambient, directional, positional or spot
    ! light.
    subroutine pqlsr(wkid, lsi, rtype, mldr, errind, lstyp, ldr, datrec)
      integer, intent(in) :: wkid, lsi, rtype, mldr
      integer, intent(inout) :: errind, lstyp, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEPTH CUE REPRESENTATION. Gives a way for primitives to fade with depth.
    subroutine pqdcr(wkid, dci, ccsbsz, rtype, errind, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, &
        ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, dci, ccsbsz, rtype
      integer, intent(inout) :: errind, dcmode
      real, intent(inout) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE COLOUR MAPPING REPRESENTATION. Gives a mapping from shaded colours to those that
    ! are shown.
    subroutine pqcmr(wkid, cmi, rtype, mldr, errind, cmm, ldr, datrec)
      integer, intent(in) :: wkid, cmi, rtype, mldr
      integer, intent(inout) :: errind, cmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED POLYLINE REPRESENTATION PLUS. Gives an entry that a workstation has
    ! when it is opened.
    subroutine pqpplp(wtype, pli, ccsbsz, mldr, errind, ltype, lwidth, ctype, coli, ncc, colr, &
        plsm, acri, ldr, datrec)
      integer, intent(in) :: wtype, pli, ccsbsz, mldr
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: plsm, acri, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED POLYMARKER REPRESENTATION PLUS. Gives an entry that a workstation has
    ! when it is opened.
    subroutine pqppmp(wtype, pmi, ccsbsz, errind, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, pmi, ccsbsz
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED TEXT REPRESENTATION PLUS. Gives an entry that a workstation has when it
    ! is opened.
    subroutine pqptxp(wtype, txi, ccsbsz, errind, font, prec, chxp, chsp, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, txi, ccsbsz
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED INTERIOR REPRESENTATION PLUS. Gives an entry that a workstation has
    ! when it is opened.
    subroutine pqpip(wtype, ii, ccsbsz, errind, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wtype, ii, ccsbsz
      integer, intent(inout) :: errind, ints, styli, ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: ism
    end subroutine

    ! INQUIRE PREDEFINED EDGE REPRESENTATION PLUS. Gives an entry that a workstation has when it
    ! is opened.
    subroutine pqpedp(wtype, edi, ccsbsz, errind, edflag, edtype, ewidth, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, edi, ccsbsz
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED PATTERN REPRESENTATION PLUS. Gives an entry that a workstation has when
    ! it is opened.
    subroutine pqppap(wtype, pai, ccsbsz, dimx, dimy, errind, dx, dy, ctype, colia, ncc, colra)
      integer, intent(in) :: wtype, pai, ccsbsz, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, ctype, colia(*), ncc
      real, intent(inout) :: colra(*)
    end subroutine

    ! INQUIRE PREDEFINED DATA MAPPING REPRESENTATION. Gives an entry that a workstation has when
    ! it is opened.
    subroutine pqpdmr(wtype, dmi, mldr, errind, dmm, ldr, datrec)
      integer, intent(in) :: wtype, dmi, mldr
      integer, intent(inout) :: errind, dmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED REFLECTANCE REPRESENTATION. Gives an entry that a workstation has when
    ! it is opened.
    subroutine pqprfr(wtype, rfi, mldr, errind, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wtype, rfi, mldr
      integer, intent(inout) :: errind, rfm, rptype, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED PARAMETRIC SURFACE REPRESENTATION. Gives an entry that a workstation
    ! has when it is opened.
    subroutine pqppsr(wtype, psi, mldrsa, mldrps, errind, acri, ldrsa, darecs, psch, ldrps, &
        darecp)
      integer, intent(in) :: wtype, psi, mldrsa, mldrps
      integer, intent(inout) :: errind, acri, ldrsa
      character(*), intent(inout) :: darecs(*)
      integer, intent(inout) :: psch, ldrps
      character(*), intent(inout) :: darecp(*)
    end subroutine

    ! INQUIRE PREDEFINED LIGHT SOURCE REPRESENTATION. Gives an entry that a workstation has when
    ! it is opened.
    subroutine pqplsr(wtype, lsi, mldr, errind, lstyp, ldr, datrec)
      integer, intent(in) :: wtype, lsi, mldr
      integer, intent(inout) :: errind, lstyp, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED DEPTH CUE REPRESENTATION. Gives an entry that a workstation has when it
    ! is opened.
    subroutine pqpdcr(wtype, dci, ccsbsz, errind, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, ctype, &
        coli, ncc, colr)
      integer, intent(in) :: wtype, dci, ccsbsz
      integer, intent(inout) :: errind, dcmode
      real, intent(inout) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED COLOUR MAPPING REPRESENTATION. Gives an entry that a workstation has
    ! when it is opened.
    subroutine pqpcmr(wtype, cmi, mldr, errind, cmm, ldr, datrec)
      integer, intent(in) :: wtype, cmi, mldr
      integer, intent(inout) :: errind, cmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE LIST OF DATA MAPPING INDICES. Gives the indices that have entries, in rising
    ! order.
    subroutine pqedmi(wkid, n, errind, ol, dmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, dmi
    end subroutine

    ! INQUIRE LIST OF REFLECTANCE INDICES. Gives the indices that have entries, in rising order.
    subroutine pqerfi(wkid, n, errind, ol, rfi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, rfi
    end subroutine

    ! INQUIRE LIST OF PARAMETRIC SURFACE INDICES. Gives the indices that have entries, in rising
    ! order.
    subroutine pqepsi(wkid, n, errind, ol, psi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, psi
    end subroutine

    ! INQUIRE LIST OF LIGHT SOURCE INDICES. Gives the indices that have entries, in rising
    ! order.
    subroutine pqelsi(wkid, n, errind, ol, lsi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, lsi
    end subroutine

    ! INQUIRE LIST OF DEPTH CUE INDICES. Gives the indices that have entries, in rising order.
    subroutine pqedci(wkid, n, errind, ol, dci)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, dci
    end subroutine

    ! INQUIRE LIST OF COLOUR MAPPING INDICES. Gives the indices that have entries, in rising
    ! order.
    subroutine pqecmi(wkid, n, errind, ol, cmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, cmi
    end subroutine

    ! INQUIRE COLOUR MAPPING STATE. Gives the number of true colours, or the most pseudo
    ! colours, of an open workstation.
    subroutine pqcms(wkid, cmm, mldr, errind, ldr, datrec)
      integer, intent(in) :: wkid, cmm, mldr
      integer, intent(inout) :: errind, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DIRECT COLOUR MODEL FACILITIES. Gives the models in which direct colours may be
    ! given.
    subroutine pqdcmf(wtype, nrdcm, errind, ndcm, dcm)
      integer, intent(in) :: wtype, nrdcm
      integer, intent(inout) :: errind, ndcm, dcm
    end subroutine

    ! INQUIRE RENDERING COLOUR MODEL FACILITIES. Gives the models in which colours can be
    ! interpolated.
    subroutine pqrcmf(wtype, nrrcm, errind, nrcm, rcm)
      integer, intent(in) :: wtype, nrrcm
      integer, intent(inout) :: errind, nrcm, rcm
    end subroutine

    ! INQUIRE DYNAMICS OF WORKSTATION PLUS. Says that a change to any PHIGS PLUS table needs the
    ! picture to be regenerated.
    subroutine pqdcwp(wtype, errind, dmr, rfr, psr, lsr, dcr, cmr)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dmr, rfr, psr, lsr, dcr, cmr
    end subroutine

    ! INQUIRE POLYLINE FACILITIES PLUS. Gives the polyline facilities, with the shading methods.
    subroutine pqplfp(wtype, n, nrsm, errind, nlt, lt, nlw, nomlw, rlwmin, rlwmax, nsm, sm, &
        nppli)
      integer, intent(in) :: wtype, n, nrsm
      integer, intent(inout) :: errind, nlt, lt, nlw
      real, intent(inout) :: nomlw, rlwmin, rlwmax
      integer, intent(inout) :: nsm, sm, nppli
    end subroutine

    ! INQUIRE INTERIOR FACILITIES PLUS. Gives the interior facilities, with the shading methods.
    subroutine pqifp(wtype, ni, nh, nrsm, errind, nis, is, nhs, hs, nsm, sm, npfai)
      integer, intent(in) :: wtype, ni, nh, nrsm
      integer, intent(inout) :: errind, nis, is, nhs, hs, nsm, sm, npfai
    end subroutine

    ! INQUIRE DATA MAPPING FACILITIES. Gives the data mapping methods and the number of
    ! predefined bundles.
    subroutine pqdmf(wtype, nrdm, errind, ndm, dm, nprdai)
      integer, intent(in) :: wtype, nrdm
      integer, intent(inout) :: errind, ndm, dm, nprdai
    end subroutine

    ! INQUIRE REFLECTANCE FACILITIES. Gives the reflectance models, the types of properties and
    ! the number of predefined bundles.
    subroutine pqrff(wtype, nrrfm, nrrpt, errind, nrfm, rfm, nrpt, rptype, nprfi)
      integer, intent(in) :: wtype, nrrfm, nrrpt
      integer, intent(inout) :: errind, nrfm, rfm, nrpt, rptype, nprfi
    end subroutine

    ! INQUIRE CURVE FACILITIES. Gives the highest order of a B-spline curve, and the types of
    ! approximation criteria.
    subroutine pqcvf(wtype, nrcact, errind, mnubsc, ncact, cact)
      integer, intent(in) :: wtype, nrcact
      integer, intent(inout) :: errind, mnubsc, ncact, cact
    end subroutine

    ! INQUIRE B-SPLINE SURFACE FACILITIES. Gives the highest order of a B-spline surface, and
    ! the types of approximation criteria.
    subroutine pqbssf(wtype, nrsact, errind, mnubss, ncast, cast)
      integer, intent(in) :: wtype, nrsact
      integer, intent(inout) :: errind, mnubss, ncast, cast
    end subroutine

    ! INQUIRE TRIMMING CURVE FACILITIES. Gives the highest order of a trimming curve, and the
    ! types of approximation criteria.
    subroutine pqtcf(wtype, nrtact, errind, mnubtc, ntact, tact)
      integer, intent(in) :: wtype, nrtact
      integer, intent(inout) :: errind, mnubtc, ntact, tact
    end subroutine

    ! INQUIRE PARAMETRIC SURFACE FACILITIES. Gives the types of surface characteristics and the
    ! number of predefined bundles.
    subroutine pqpsf(wtype, nrpsc, errind, npsc, pscty, nppsi)
      integer, intent(in) :: wtype, nrpsc
      integer, intent(inout) :: errind, npsc, pscty, nppsi
    end subroutine

    ! INQUIRE LIGHT SOURCE FACILITIES. Gives the types of light, how many may be on at once, and
    ! how many are predefined.
    subroutine pqlsf(wtype, nrls, errind, nlstyp, lstyp, msnals, nplsi)
      integer, intent(in) :: wtype, nrls
      integer, intent(inout) :: errind, nlstyp, lstyp, msnals, nplsi
    end subroutine

    ! INQUIRE DEPTH CUE FACILITIES. Gives the number of predefined depth cues.
    subroutine pqdcf(wtype, errind, npdci)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, npdci
    end subroutine

    ! INQUIRE COLOUR MAPPING FACILITIES. Gives the colour mapping methods.
    subroutine pqcmf(wtype, nrcm, errind, ncmtyp, cmtyp, npcmi)
      integer, intent(in) :: wtype, nrcm
      integer, intent(inout) :: errind, ncmtyp, cmtyp, npcmi
    end subroutine

    ! INQUIRE COLOUR MAPPING METHOD FACILITIES. Gives the number of true colours, or the most
    ! pseudo colours.
    subroutine pqcmmf(wtype, cmm, mldr, errind, ldr, datrec)
      integer, intent(in) :: wtype, cmm, mldr
      integer, intent(inout) :: errind, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE WORKSTATION STATE TABLE LENGTHS PLUS. Gives the most entries that each PHIGS PLUS
    ! table can have.
    subroutine pqwslp(wtype, errind, mdmte, mrfte, mpste, mlste, mdcte, mcmte)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, mdmte, mrfte, mpste, mlste, mdcte, mcmte
    end subroutine

    ! SET VIEW TABLE ENTRY. Sets the fields of a view that a value mask chooses. View 0 may be
    ! set too.
    subroutine pxsvwe(wkid, viewi, mask, clipfl, vwcplm, vwormt, orhint, vwmpmt, mphint, eyemth, &
        eye)
      integer, intent(in) :: wkid, viewi, mask, clipfl
      real, intent(in) :: vwcplm(6), vwormt(4,4)
      integer, intent(in) :: orhint
      real, intent(in) :: vwmpmt(4,4)
      integer, intent(in) :: mphint, eyemth
      real, intent(in) :: eye(3)
    end subroutine

    ! INQUIRE VIEW TABLE ENTRY. Gives the chosen fields of a view, or those of view 0 if it has
    ! never been set.
    subroutine pxqvwe(wkid, viewi, mask, errind, isset, clipfl, vwcplm, vwormt, orhint, vwmpmt, &
        mphint, eyemth, eye)
      integer, intent(in) :: wkid, viewi, mask
      integer, intent(inout) :: errind, isset, clipfl
      real, intent(inout) :: vwcplm(6), vwormt(4,4)
      integer, intent(inout) :: orhint
      real, intent(inout) :: vwmpmt(4,4)
      integer, intent(inout) :: mphint, eyemth
      real, intent(inout) :: eye(3)
    end subroutine

    ! SET LOCAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET LOCAL TRANSFORMATION 3,
    ! and keeps matrix hints with it.
    subroutine pxslmh(xfrmt, ctype, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(in) :: ctype, hints
    end subroutine

    ! SET GLOBAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET GLOBAL TRANSFORMATION 3,
    ! and keeps matrix hints with it.
    subroutine pxsgmh(xfrmt, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(in) :: hints
    end subroutine

    ! INQUIRE TRANSFORMATION HINTS. Gives the matrix hints of a modelling transformation
    ! element.
    subroutine pxqmh(strid, elenum, errind, hints)
      integer, intent(in) :: strid, elenum
      integer, intent(inout) :: errind, hints
    end subroutine

    ! CLASSIFY MATRIX. Gives the matrix hints that are true of a matrix.
    subroutine pxclm(xfrmt, errind, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(inout) :: errind, hints
    end subroutine

    ! PACK TRIMMING CURVE. Adds a curve to a record of trimming loops. INITFL begins the record,
    ! and LOOPFL a loop.
    subroutine pptc(initfl, loopfl, tacri, ldr, datrec, tcvf, tsord, tnka, tknots, tparl, trtype, &
        ntccp, tpwua, tpwva, tpwwa, mldr, errind, tcldr, tcrec)
      logical, intent(in) :: initfl, loopfl
      integer, intent(in) :: tacri, ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: tcvf, tsord, tnka
      real, intent(in) :: tknots(*), tparl(2)
      integer, intent(in) :: trtype, ntccp
      real, intent(in) :: tpwua(*), tpwva(*), tpwwa(*)
      integer, intent(in) :: mldr
      integer, intent(inout) :: errind, tcldr
      character(*), intent(inout) :: tcrec(*)
    end subroutine

    ! PACK COLOUR SPLINE CURVE. Makes the record of a curve's colour spline.
    subroutine ppcsc(csord, cnka, cknots, crtype, ctypes, ncc, ncscp, cscp, mldr, errind, cscldr, &
        cscrec)
      integer, intent(in) :: csord, cnka
      real, intent(in) :: cknots(*)
      integer, intent(in) :: crtype, ctypes, ncc, ncscp
      real, intent(in) :: cscp(*)
      integer, intent(in) :: mldr
      integer, intent(inout) :: errind, cscldr
      character(*), intent(inout) :: cscrec(*)
    end subroutine

    ! PACK COLOUR SPLINE SURFACE. Makes the record of a surface's colour spline.
    subroutine ppcss(cusord, cvsord, cunka, cvnka, cuknts, cvknts, crtype, ctypes, ncc, uncscp, &
        vncscp, cscp, mldr, errind, cssldr, cssrec)
      integer, intent(in) :: cusord, cvsord, cunka, cvnka
      real, intent(in) :: cuknts(*), cvknts(*)
      integer, intent(in) :: crtype, ctypes, ncc, uncscp, vncscp
      real, intent(in) :: cscp(*)
      integer, intent(in) :: mldr
      integer, intent(inout) :: errind, cssldr
      character(*), intent(inout) :: cssrec(*)
    end subroutine

    ! PACK DATA SPLINE SURFACE. Adds a spline to a record of a surface's data splines. INITFL
    ! begins the record. Each call gives a whole spline, so DATAFL is not needed.
    subroutine ppdss(initfl, datafl, dusord, dvsord, dunka, dvnka, duknts, dvknts, drtype, &
        undscp, vndscp, ddims, dscp, mldr, errind, dssldr, dssrec)
      logical, intent(in) :: initfl, datafl
      integer, intent(in) :: dusord, dvsord, dunka, dvnka
      real, intent(in) :: duknts(*), dvknts(*)
      integer, intent(in) :: drtype, undscp, vndscp, ddims
      real, intent(in) :: dscp(*)
      integer, intent(in) :: mldr
      integer, intent(inout) :: errind, dssldr
      character(*), intent(inout) :: dssrec(*)
    end subroutine

    ! UNPACK TRIMMING CURVE. Gives curve ITCRV of loop ILOOP. With 0 for either, it gives only
    ! the numbers of loops and curves.
    subroutine putc(tcldr, tcrec, iloop, itcrv, mldr, itnka, intccp, errind, nloop, ncurve, &
        tacri, ldr, datrec, tcvf, tsord, tnka, tknots, tparl, trtype, ntccp, tpwua, tpwva, tpwwa)
      integer, intent(in) :: tcldr
      character(*), intent(in) :: tcrec(*)
      integer, intent(in) :: iloop, itcrv, mldr, itnka, intccp
      integer, intent(inout) :: errind, nloop, ncurve, tacri, ldr
      character(*), intent(inout) :: datrec(*)
      integer, intent(inout) :: tcvf, tsord, tnka
      real, intent(inout) :: tknots(*), tparl(2)
      integer, intent(inout) :: trtype, ntccp
      real, intent(inout) :: tpwua(*), tpwva(*), tpwwa(*)
    end subroutine

    ! UNPACK COLOUR SPLINE CURVE. Gives what PPCSC packed.
    subroutine pucsc(cscldr, cscrec, icnka, incscp, errind, csord, cnka, cknots, crtype, ctypes, &
        ncc, ncscp, cscp)
      integer, intent(in) :: cscldr
      character(*), intent(in) :: cscrec(*)
      integer, intent(in) :: icnka, incscp
      integer, intent(inout) :: errind, csord, cnka
      real, intent(inout) :: cknots(*)
      integer, intent(inout) :: crtype, ctypes, ncc, ncscp
      real, intent(inout) :: cscp(*)
    end subroutine

    ! UNPACK COLOUR SPLINE SURFACE. Gives what PPCSS packed.
    subroutine pucss(cssldr, cssrec, icunka, icvnka, incscp, errind, cusord, cvsord, cunka, &
        cvnka, cuknts, cvknts, crtype, ctypes, ncc, uncscp, vncscp, cscp)
      integer, intent(in) :: cssldr
      character(*), intent(in) :: cssrec(*)
      integer, intent(in) :: icunka, icvnka, incscp
      integer, intent(inout) :: errind, cusord, cvsord, cunka, cvnka
      real, intent(inout) :: cuknts(*), cvknts(*)
      integer, intent(inout) :: crtype, ctypes, ncc, uncscp, vncscp
      real, intent(inout) :: cscp(*)
    end subroutine

    ! UNPACK DATA SPLINE SURFACE. Gives spline IDS, counted from 1, of those that PPDSS packed.
    subroutine pudss(dssldr, dssrec, ids, idunka, idvnka, idnscp, errind, dusord, dvsord, dunka, &
        dvnka, duknts, dvknts, drtype, undscp, vndscp, ddims, dscp)
      integer, intent(in) :: dssldr
      character(*), intent(in) :: dssrec(*)
      integer, intent(in) :: ids, idunka, idvnka, idnscp
      integer, intent(inout) :: errind, dusord, dvsord, dunka, dvnka
      real, intent(inout) :: duknts(*), dvknts(*)
      integer, intent(inout) :: drtype, undscp, vndscp, ddims
      real, intent(inout) :: dscp(*)
    end subroutine

    ! ======== Extensions ========

    ! SET USER FUNCTION. Gives a number to a function of the program, which is called with that
    ! number.
    subroutine pxsuf(fctno, usrfct)
      integer, intent(in) :: fctno
      external :: usrfct
    end subroutine

    ! SET USER FUNCTION CALL. An element that calls a numbered function whenever it is drawn.
    subroutine pxsufc(fctno)
      integer, intent(in) :: fctno
    end subroutine

    ! SET TRANSPARENCY. Of later primitives, from 0, opaque, to 1, clear.
    subroutine pxstra(coeff)
      real, intent(in) :: coeff
    end subroutine

    ! SET ALPHA CHANNEL. OpenPHIGS's form of transparency: 1 is opaque and 0 is clear.
    subroutine psalch(alpha)
      real, intent(in) :: alpha
    end subroutine

    ! SET Z-BUFFER SHIFT. Brings later primitives nearer, in 65536ths of the range of depth.
    subroutine pxszbs(shift)
      integer, intent(in) :: shift
    end subroutine

    ! SET Z-BUFFER EDGE SHIFT. Brings later edges nearer, in 65536ths of the range of depth.
    subroutine pxszes(shift)
      integer, intent(in) :: shift
    end subroutine

    ! SET LINE SHAPE. Chooses the joins and ends of later polylines and curves. Both start as
    ! round.
    subroutine pxslsh(join, cap)
      integer, intent(in) :: join, cap
    end subroutine

    ! SET ANTIALIASING IDENTIFIER. Chooses which kinds of primitive the antialiasing mode
    ! smooths.
    subroutine pxsaai(ai)
      integer, intent(in) :: ai
    end subroutine

    ! NO OPERATION. An element that holds a place and does nothing.
    subroutine pxnoop(length)
      integer, intent(in) :: length
    end subroutine

    ! SET HIGHLIGHT COLOUR. Of the later primitives that the highlighting filter accepts.
    subroutine pxshlc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT MARKUP. Turns on or off the markup for superscripts, subscripts and Greek letters
    ! in later text and annotation text. It is off by default.
    subroutine pxstxm(markup)
      integer, intent(in) :: markup
    end subroutine

    ! SET CELL ARRAY ALIGNMENT. Unless both are normal, later cell arrays take one pixel a cell,
    ! aligned on their first corner.
    subroutine pxscaa(horal, veral)
      integer, intent(in) :: horal, veral
    end subroutine

    ! SET REFLECTION. Later lit surfaces mirror a colour cube. Strength and roughness go from 0
    ! to 1.
    subroutine pxsrfl(cube, streng, rough)
      integer, intent(in) :: cube
      real, intent(in) :: streng, rough
    end subroutine

    ! INCLUDE STRUCTURE. Like EXECUTE STRUCTURE, but what the structure sets stays set
    ! afterwards.
    subroutine pxinst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! SET CONDITION FLAGS. Sets, and then clears, bits that later conditional elements test.
    subroutine pxscfl(on, off)
      integer, intent(in) :: on, off
    end subroutine

    ! CONDITIONAL EXECUTE STRUCTURE. Executes a structure if the test holds.
    subroutine pxcexs(strid, tstmtd, rdata, idata)
      integer, intent(in) :: strid, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL INSTANCE STRUCTURE. Includes a structure if the test holds.
    subroutine pxcins(strid, tstmtd, rdata, idata)
      integer, intent(in) :: strid, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL RETURN. Leaves the structure if the test holds.
    subroutine pxcrtn(tstmtd, rdata, idata)
      integer, intent(in) :: tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL SKIP ELEMENTS. Passes over this many elements if the test holds.
    subroutine pxcsel(skcnt, tstmtd, rdata, idata)
      integer, intent(in) :: skcnt, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL SKIP TO LABEL. If the test holds, goes on to the label, or else to the
    ! structure's end.
    subroutine pxcslb(label, tstmtd, rdata, idata)
      integer, intent(in) :: label, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! GDP CIRCLE. Drawn as a polyline, fill area, fill area set or polymarker.
    subroutine pxcrcl(itype, xpos, ypos, radius, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, radius, deviat
    end subroutine

    ! GDP CIRCULAR ARC. Anticlockwise between two angles in radians.
    subroutine pxcarc(itype, xpos, ypos, radius, start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, radius, start, finish, deviat
    end subroutine

    ! GDP ELLIPSE. Its axes are perpendicular vectors from the centre.
    subroutine pxell(itype, xpos, ypos, xminor, yminor, xmajor, ymajor, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, xminor, yminor, xmajor, ymajor, deviat
    end subroutine

    ! GDP ELLIPSE 3. Its axes are perpendicular vectors from the centre.
    subroutine pxell3(itype, xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        deviat
    end subroutine

    ! GDP ELLIPTICAL ARC. Angles, in radians, run from the major axis towards the minor.
    subroutine pxear(itype, xpos, ypos, xminor, yminor, xmajor, ymajor, start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, xminor, yminor, xmajor, ymajor, start, finish, deviat
    end subroutine

    ! GDP ELLIPTICAL ARC 3. Angles, in radians, run from the major axis towards the minor.
    subroutine pxear3(itype, xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        start, finish, deviat
    end subroutine

    ! POLYLINE SET 3. Many polylines in one element. The set may be empty, and a line of fewer
    ! than two points draws nothing.
    subroutine pxpls3(npl, ixa, pxa, pya, pza)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! POLYLINE SET. Many polylines in one element, in the plane z = 0. The set may be empty, and
    ! a line of fewer than two points draws nothing.
    subroutine pxpls(npl, ixa, pxa, pya)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! CHANGE SOFTWARE MARKER SHAPE. It gives a marker type another shape on one workstation, or
    ! with no points its own again.
    subroutine pxsmks(wkid, mtype, ints, npl, ixa, pxa, pya)
      integer, intent(in) :: wkid, mtype, ints, npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! BEGIN NON-DUPLICATE DATA STORE. From now on, a new polyline, polymarker, fill area, fill
    ! area set, polyline set or cell array is read again from the program's array of points or
    ! colours whenever it is updated, searched, archived or inquired. The program must keep that
    ! array for as long as the element lasts.
    subroutine pxbndd()
    end subroutine

    ! END NON-DUPLICATE DATA STORE. New elements are copied again. Those that were made before
    ! go on following the program's arrays.
    subroutine pxendd()
    end subroutine

    ! ANNOTATION TEXT FIXED 3. Annotation text at a fixed place in the picture. It is drawn only
    ! if its reference point is visible.
    subroutine pxatf3(rx, ry, rz, ax, ay, az, chars)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT FIXED. Annotation text at a fixed place in the picture. It is drawn only
    ! if its reference point is visible, and has the depth of that point.
    subroutine pxatf(rx, ry, ax, ay, chars)
      real, intent(in) :: rx, ry, ax, ay
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION WIDE TEXT FIXED 3. Annotation text of 16-bit Unicode characters at a fixed
    ! place in the picture. It is drawn only if its reference point is visible.
    subroutine pxawf3(rx, ry, rz, ax, ay, az, nint, intdat)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT FIXED. Annotation text of 16-bit Unicode characters at a fixed place
    ! in the picture. It is drawn only if its reference point is visible, and has the depth of
    ! that point.
    subroutine pxawf(rx, ry, ax, ay, nint, intdat)
      real, intent(in) :: rx, ry, ax, ay
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT RELATIVE 3. Annotation text of 16-bit Unicode characters, at an
    ! offset from its reference point.
    subroutine pxawr3(rx, ry, rz, ax, ay, az, nint, intdat)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT RELATIVE. Annotation text of 16-bit Unicode characters, at an offset
    ! from its reference point.
    subroutine pxawr(rx, ry, ax, ay, nint, intdat)
      real, intent(in) :: rx, ry, ax, ay
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! SET ANNOTATION TEXT THRESHOLD. Annotation text that is lower than the threshold is drawn
    ! as the outline of its box, in the text colour.
    subroutine pxstxt(wkid, size)
      integer, intent(in) :: wkid
      real, intent(in) :: size
    end subroutine

    ! INQUIRE ANNOTATION TEXT THRESHOLD. It gives the height below which annotation text is
    ! drawn as a box.
    subroutine pxqatt(wkid, errind, size)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind
      real, intent(inout) :: size
    end subroutine

    ! INQUIRE EXTENDED TEXT EXTENT. It gives the extent of text on an open workstation. Font 0
    ! stands for font 1. Every font has every size, so the view and the precision make no
    ! difference.
    subroutine pxqetx(wkid, viewi, font, prec, chxp, chsp, chh, txp, txalh, txalv, chars, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wkid, viewi, font, prec
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE EXTENDED WIDE TEXT EXTENT. It gives the extent of 16-bit Unicode text on an open
    ! workstation. Font 0 stands for font 1. Every font has every size, so the view and the
    ! precision make no difference.
    subroutine pxqewx(wkid, viewi, font, prec, chxp, chsp, chh, txp, txalh, txalv, nint, intdat, &
        errind, txexrx, txexry, cox, coy)
      integer, intent(in) :: wkid, viewi, font, prec
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE WIDE TEXT EXTENT. It gives the extent of 16-bit Unicode text.
    subroutine pxqwtx(wtype, font, chxp, chsp, chh, txp, txalh, txalv, nint, intdat, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE NETWORK EXTENT. The box around a structure network's primitives, in world
    ! coordinates.
    subroutine pxqext(strid, errind, limits)
      integer, intent(in) :: strid
      integer, intent(inout) :: errind
      real, intent(inout) :: limits(6)
    end subroutine

    ! CAMERA LOOK AT. Makes a camera. The angle, in radians, spans the viewport's shorter side.
    subroutine pxclat(eye, target, up, angle, errind, camera)
      real, intent(in) :: eye(3), target(3), up(3), angle
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA FIT. Keeps the line of sight, and moves the camera so that it sees all of a
    ! network.
    subroutine pxcfit(strid, errind, camera)
      integer, intent(in) :: strid
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA ORBIT. Turns the scene about the target, so that its near side goes right and up by
    ! radians.
    subroutine pxcorb(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA PAN. Drags the scene right and up, by shares of the viewport's shorter side.
    subroutine pxcpan(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA ZOOM. Moves the eye so that what is at the target looks this many times as large.
    subroutine pxczom(factor, errind, camera)
      real, intent(in) :: factor
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA WALK. Steps ahead, on the level, and right and up, in world units.
    subroutine pxcwlk(ahead, right, up, errind, camera)
      real, intent(in) :: ahead, right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA TURN. Turns right about the vertical through the eye, by radians.
    subroutine pxctrn(right, errind, camera)
      real, intent(in) :: right
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA LOOK. Turns the line of sight right and up about the eye, by radians.
    subroutine pxclok(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! EVALUATE CAMERA MATRICES. The view orientation and mapping that fill a projection
    ! viewport.
    subroutine pxevcm(camera, pjtype, pjvplm, errind, vwormt, vwmpmt)
      real, intent(in) :: camera(14)
      integer, intent(in) :: pjtype
      real, intent(in) :: pjvplm(6)
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4)
    end subroutine

    ! CREATE COLOUR CUBE. A black cube, whose size is a power of two.
    subroutine pxcrcb(cube, size)
      integer, intent(in) :: cube, size
    end subroutine

    ! DELETE COLOUR CUBE. Skies and reflections that name it show nothing.
    subroutine pxdcb(cube)
      integer, intent(in) :: cube
    end subroutine

    ! SET COLOUR CUBE SAMPLE. In linear light. Columns and rows go from 0 to the cube's size.
    subroutine pxscbs(cube, face, col, row, rgb)
      integer, intent(in) :: cube, face, col, row
      real, intent(in) :: rgb(3)
    end subroutine

    ! LOAD COLOUR CUBE FACE. From a square PNG, JPEG or Radiance HDR image, left- or
    ! right-handed.
    subroutine pxlcbf(cube, face, hand, name)
      integer, intent(in) :: cube, face, hand
      character(*), intent(in) :: name
    end subroutine

    ! LOAD COLOUR CUBE PANORAMA. From a latitude-longitude PNG, JPEG or Radiance HDR image.
    subroutine pxlcbp(cube, name)
      integer, intent(in) :: cube
      character(*), intent(in) :: name
    end subroutine

    ! SET VIEW SKY. Puts a colour cube behind a view, or with 0 takes it away.
    subroutine pxssky(wkid, viewi, cube)
      integer, intent(in) :: wkid, viewi, cube
    end subroutine

    ! INQUIRE COLOUR CUBE SAMPLE. Its light, and the unit world vector towards it.
    subroutine pxqcbs(cube, face, col, row, errind, rgb, dir)
      integer, intent(in) :: cube, face, col, row
      integer, intent(inout) :: errind
      real, intent(inout) :: rgb(3), dir(3)
    end subroutine

    ! INQUIRE COLOUR CUBE AVERAGE. The mean light in one texel of a cube of the same or any
    ! smaller size.
    subroutine pxqcba(cube, size, face, col, row, errind, rgb)
      integer, intent(in) :: cube, size, face, col, row
      integer, intent(inout) :: errind
      real, intent(inout) :: rgb(3)
    end subroutine

    ! INQUIRE COLOUR CUBE TEXTURE. All the mip levels of a face or of the whole cube. With room
    ! for no texels it only counts them.
    subroutine pxqcbt(cube, face, fixup, mtex, errind, ntex, texels)
      integer, intent(in) :: cube, face, fixup, mtex
      integer, intent(inout) :: errind, ntex
      real, intent(inout) :: texels(*)
    end subroutine

    ! GENERALIZED STRUCTURE ELEMENT. One whose identifier is unknown is kept, and has no effect.
    subroutine pgse(gseid, ldr, datrec)
      integer, intent(in) :: gseid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! GENERALIZED DRAWING PRIMITIVE 3. One whose identifier is unknown is kept, and is not
    ! drawn.
    subroutine pgdp3(n, pxa, pya, pza, primid, ldr, datrec)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: primid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! GENERALIZED DRAWING PRIMITIVE. One whose identifier is unknown is kept, and is not drawn.
    subroutine pgdp(n, pxa, pya, primid, ldr, datrec)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: primid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INQUIRE GENERALIZED STRUCTURE ELEMENT FACILITIES. The identifiers that have an effect. It
    ! gives the Nth.
    subroutine pqgsef(n, errind, ol, gseid, wsdind)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, gseid, wsdind
    end subroutine

    ! DUMP STRUCTURE. Prints a structure's elements on standard output, for debugging.
    subroutine dumpstr(strid)
      integer, intent(in) :: strid
    end subroutine

    ! CAST SHADOW. An element that draws a structure's shadow on a polygon, from a directional
    ! or positional light. Darkness goes from 0 to 1.
    subroutine pxshad(strid, lstyp, light, dark, n, pxa, pya, pza)
      integer, intent(in) :: strid, lstyp
      real, intent(in) :: light(3), dark
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! EVALUATE SHADOW MATRIX. The projection, from a light, onto the plane with this point and
    ! normal.
    subroutine pxevsm(lstyp, light, point, normal, errind, xfrmt)
      integer, intent(in) :: lstyp
      real, intent(in) :: light(3), point(3), normal(3)
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

  end interface
end module
