! The constants of PHIGS and the interfaces of its routines.
! Generated from functions/ and src/ by `make interfaces`. Do not edit.
! PERHND is left out, so that a program's own PERHND may use this module.

module phigs
  implicit none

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

! ======== Workstations ========

! What a workstation can do.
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

! How a workstation draws.
      INTEGER PVECTR
      PARAMETER (PVECTR = 0)
      INTEGER PRASTR
      PARAMETER (PRASTR = 1)
      INTEGER POTHWK
      PARAMETER (POTHWK = 2)

! When a redrawing clears the picture first. The result is the same with either.
      INTEGER PCONDI
      PARAMETER (PCONDI = 0)
      INTEGER PALWAY
      PARAMETER (PALWAY = 1)

! Whether an update may regenerate the picture, which is to draw it again from its structures.
      INTEGER PPOSTP
      PARAMETER (PPOSTP = 0)
      INTEGER PPERFO
      PARAMETER (PPERFO = 1)

! When the picture must follow changes.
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

! What is shown of the changes that the deferral mode lets wait.
      INTEGER PNIVE
      PARAMETER (PNIVE = 0)
      INTEGER PUWOR
      PARAMETER (PUWOR = 1)
      INTEGER PUQUM
      PARAMETER (PUQUM = 2)

! Whether anything is drawn on a workstation.
      INTEGER PNEMPT
      PARAMETER (PNEMPT = 0)
      INTEGER PEMPTY
      PARAMETER (PEMPTY = 1)

! Whether a picture is up to date.
      INTEGER PVROK
      PARAMETER (PVROK = 0)
      INTEGER PVRDFR
      PARAMETER (PVRDFR = 1)
      INTEGER PVRSIM
      PARAMETER (PVRSIM = 2)

! Whether a value that has been set is in effect.
      INTEGER PNPEND
      PARAMETER (PNPEND = 0)
      INTEGER PPEND
      PARAMETER (PPEND = 1)

! The unit of device coordinates.
      INTEGER PMETRE
      PARAMETER (PMETRE = 0)
      INTEGER POTHU
      PARAMETER (POTHU = 1)

! What it takes to show a kind of change.
      INTEGER PIRG
      PARAMETER (PIRG = 0)
      INTEGER PIMM
      PARAMETER (PIMM = 1)
      INTEGER PCBS
      PARAMETER (PCBS = 2)

! How a rectangle or a place in a frame buffer is given. The names are the same in Fortran.
      INTEGER PXREGION_VIEW_ID
      PARAMETER (PXREGION_VIEW_ID = 0)
      INTEGER PXREGION_NPC
      PARAMETER (PXREGION_NPC = 1)
      INTEGER PXREGION_DC
      PARAMETER (PXREGION_DC = 2)

! Current and requested values. Which form of a view PQVWR gives.
      INTEGER PCURVL
      PARAMETER (PCURVL = 0)
      INTEGER PRQSVL
      PARAMETER (PRQSVL = 1)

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

! ======== Colours, bundles and filters ========

! Whether a workstation has colours.
      INTEGER PMONOC
      PARAMETER (PMONOC = 0)
      INTEGER PCOLOR
      PARAMETER (PCOLOR = 1)

! A kind of attributes that a generalized primitive can take.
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

! Colour models. The ways to give a colour as components, each from 0 to 1.
      INTEGER PRGBA
      PARAMETER (PRGBA = -1)
      INTEGER PRGB
      PARAMETER (PRGB = 1)
      INTEGER PCIE
      PARAMETER (PCIE = 2)
      INTEGER PHSV
      PARAMETER (PHSV = 3)
      INTEGER PHLS
      PARAMETER (PHLS = 4)

! Fonts. Font 1 is monospaced, 2 has serifs, and 3 has none. 4 is 3 in bold, and 5 to 7 are 2 in
! bold, italic and bold italic. Fonts 8 to 20 and -1 to -73 are stroke faces, some of which have
! these names in both bindings.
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

! ======== Input ========

! How a program takes the values of a device.
      INTEGER PREQU
      PARAMETER (PREQU = 0)
      INTEGER PSAMPL
      PARAMETER (PSAMPL = 1)
      INTEGER PEVENT
      PARAMETER (PEVENT = 2)

! Whether a device is shown while it takes input.
      INTEGER PNECHO
      PARAMETER (PNECHO = 0)
      INTEGER PECHO
      PARAMETER (PECHO = 1)

! What came of asking a device.
      INTEGER PNONE
      PARAMETER (PNONE = 0)
      INTEGER POK
      PARAMETER (POK = 1)
      INTEGER PNPICK
      PARAMETER (PNPICK = 2)
      INTEGER PNCHOI
      PARAMETER (PNCHOI = 2)

! The class of a device, or of an event.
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
      INTEGER PEXPOS
      PARAMETER (PEXPOS = 10)
      INTEGER PRSIZE
      PARAMETER (PRSIZE = 11)
      INTEGER PENWIN
      PARAMETER (PENWIN = 12)
      INTEGER PEXWIN
      PARAMETER (PEXWIN = 13)

! Whether the next event came from the same action as the current one.
      INTEGER PNMORE
      PARAMETER (PNMORE = 0)
      INTEGER PMORE
      PARAMETER (PMORE = 1)

! What PICK PATH LIST gives.
      INTEGER PXPKNR
      PARAMETER (PXPKNR = 0)
      INTEGER PXPKAL
      PARAMETER (PXPKAL = 1)

! What the rubber rectangle of a locator is drawn as.
      INTEGER PPLINE
      PARAMETER (PPLINE = 0)
      INTEGER PFILLA
      PARAMETER (PFILLA = 1)
      INTEGER PFILAS
      PARAMETER (PFILAS = 2)

! ======== PHIGS PLUS ========

! Which facets are left out.
      INTEGER PNOFC
      PARAMETER (PNOFC = 0)
      INTEGER PBKFC
      PARAMETER (PBKFC = 1)
      INTEGER PFTFC
      PARAMETER (PFTFC = 2)

! A source of the colour of a surface.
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

! Whether a depth cue fades primitives.
      INTEGER PSUPPR
      PARAMETER (PSUPPR = 0)
      INTEGER PALLOW
      PARAMETER (PALLOW = 1)

! Whether the control points of a spline have weights.
      INTEGER PRAT
      PARAMETER (PRAT = 0)
      INTEGER PNRAT
      PARAMETER (PNRAT = 1)

! Where curves of constant u or v lie on a surface.
      INTEGER PUOSCP
      PARAMETER (PUOSCP = 0)
      INTEGER PUBKCP
      PARAMETER (PUBKCP = 1)

! View fields. The parts of a view, which are added to make a mask.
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

! Clip flags. The limits at which a view clips, which are added together.
      INTEGER PXCXY
      PARAMETER (PXCXY = 1)
      INTEGER PXCBK
      PARAMETER (PXCBK = 2)
      INTEGER PXCFT
      PARAMETER (PXCFT = 4)
      INTEGER PXCALL
      PARAMETER (PXCALL = 7)

! Eyepoint methods. Where highlights and reflections are seen from.
      INTEGER PXEIMP
      PARAMETER (PXEIMP = 0)
      INTEGER PXEDIR
      PARAMETER (PXEDIR = 1)
      INTEGER PXEPOS
      PARAMETER (PXEPOS = 2)

! Matrix hints. What can be said of a matrix. The hints are added together.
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

! Facet flags. What each facet of a primitive carries, in Fortran.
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

! Vertex flags. What each vertex of a primitive carries, in Fortran.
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

! Edge data flags. Whether the edges of a primitive have flags of their own, in Fortran.
      INTEGER PENO
      PARAMETER (PENO = 0)
      INTEGER PEVF
      PARAMETER (PEVF = 1)

! Colour types. How a colour is given: as an index into the colour table, or directly, as
! components from 0 to 1 in a colour model.
      INTEGER PIND
      PARAMETER (PIND = 0)
      INTEGER PINDIR
      PARAMETER (PINDIR = 0)

! Data mapping methods. How the data of vertices or facets choose among n colours.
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

! Colour mapping methods. How shaded colours become those that are shown.
      INTEGER PTRUE
      PARAMETER (PTRUE = 1)
      INTEGER PSUD
      PARAMETER (PSUD = 2)
      INTEGER PSUDN
      PARAMETER (PSUDN = 3)

! Light source types. The kinds of light.
      INTEGER PAMB
      PARAMETER (PAMB = 1)
      INTEGER PDIRE
      PARAMETER (PDIRE = 2)
      INTEGER PPOSI
      PARAMETER (PPOSI = 3)
      INTEGER PSPOT
      PARAMETER (PSPOT = 4)

! Reflectance models. Which kinds of light a surface reflects. PHIGS PLUS has the equations.
      INTEGER PNORM
      PARAMETER (PNORM = 1)
      INTEGER PARM
      PARAMETER (PARM = 2)
      INTEGER PADRM
      PARAMETER (PADRM = 3)
      INTEGER PADSRM
      PARAMETER (PADSRM = 4)

! Types of reflectance properties. The forms that reflectance properties can take.
      INTEGER PSRPT
      PARAMETER (PSRPT = 1)

! Interior shading methods. What is interpolated across a facet.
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

! Polyline shading methods. How the colours of its vertices colour a line.
      INTEGER PNOPLS
      PARAMETER (PNOPLS = 1)
      INTEGER PCPLS
      PARAMETER (PCPLS = 2)

! Curve approximation types. The ways to say how finely a B-spline curve is divided into chords.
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
      INTEGER PCBKCA
      PARAMETER (PCBKCA = 2)
      INTEGER PCSNCA
      PARAMETER (PCSNCA = 4)

! Surface approximation types. The ways to say how finely a B-spline surface is divided into
! facets.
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
      INTEGER PCBKSA
      PARAMETER (PCBKSA = 2)
      INTEGER PCDWSA
      PARAMETER (PCDWSA = 6)
      INTEGER PCDNSA
      PARAMETER (PCDNSA = 7)
      INTEGER PCDDSA
      PARAMETER (PCDDSA = 8)

! Surface characteristics. The curves that can be drawn on a B-spline surface.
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

! ======== Extensions ========

! Whether the effect of an element depends on the workstation.
      INTEGER PWKI
      PARAMETER (PWKI = 0)
      INTEGER PWKD
      PARAMETER (PWKD = 1)

! What a circle, an ellipse or an arc is drawn as.
      INTEGER PXPL
      PARAMETER (PXPL = 1)
      INTEGER PXFA
      PARAMETER (PXFA = 2)
      INTEGER PXFAS
      PARAMETER (PXFAS = 3)
      INTEGER PXPM
      PARAMETER (PXPM = 4)

! When a test of the condition flags holds.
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

! Which way an image lies on the face of a colour cube. Extensions gives the axes of each.
      INTEGER PXLEFT
      PARAMETER (PXLEFT = 0)
      INTEGER PXRITE
      PARAMETER (PXRITE = 1)

! Styles of section caps. How a solid is closed where it is cut.
      INTEGER PXCOPN
      PARAMETER (PXCOPN = 0)
      INTEGER PXCSOL
      PARAMETER (PXCSOL = 1)
      INTEGER PXCHAT
      PARAMETER (PXCHAT = 2)

! GSE identifiers. The generalized structure elements that have an effect. Each says what
! Fortran's record holds, and which member of Pgse_data C uses.
      INTEGER PXGSCP
      PARAMETER (PXGSCP = -113)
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
      INTEGER PXGLSH
      PARAMETER (PXGLSH = -120)

! GDP identifiers. The generalized primitives that are drawn, in 2D and in 3D.
      INTEGER PXGCIR
      PARAMETER (PXGCIR = -101)
      INTEGER PXGARC
      PARAMETER (PXGARC = -102)
      INTEGER PXGELL
      PARAMETER (PXGELL = -103)
      INTEGER PXGEAR
      PARAMETER (PXGEAR = -104)

! Cube faces. The faces of a colour cube. Its axes are the world's with z reversed, so face +z
! is what a view along world -z shows.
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

! Line joins. How the corners of a wide line look.
      INTEGER PXJRND
      PARAMETER (PXJRND = 0)
      INTEGER PXJMIT
      PARAMETER (PXJMIT = 1)
      INTEGER PXJBEV
      PARAMETER (PXJBEV = 2)

! Line ends. How the ends of a wide line look.
      INTEGER PXERND
      PARAMETER (PXERND = 0)
      INTEGER PXEFLT
      PARAMETER (PXEFLT = 1)
      INTEGER PXESQR
      PARAMETER (PXESQR = 2)

! Antialiasing identifiers. The kinds of primitive that can be smoothed, which are added
! together.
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

! Cell array alignments. Which part of a cell array is put at its corner P, when it has one
! pixel for each cell.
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

! Escapes. The escapes that have an effect.
      INTEGER PXESTX
      PARAMETER (PXESTX = -2410)

! Unused constants. A name that is defined only so that old programs compile.
      INTEGER PACT
      PARAMETER (PACT = 2)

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

    ! OPEN WORKSTATION. Opens a window or a file to draw in. Up to 16 workstations may be open
    ! at once.
    subroutine popwk(wkid, conid, wtype)
      integer, intent(in) :: wkid, conid, wtype
    end subroutine

    ! CLOSE WORKSTATION. Brings the picture up to date, completes the file or removes the
    ! window, and frees the identifier. Its postings, tables and queued events are forgotten,
    ! and the structures stay.
    subroutine pclwk(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! REDRAW ALL STRUCTURES. Clears the picture and draws all that is posted, whether or not
    ! anything has changed. What the pipe has drawn is erased.
    subroutine prst(wkid, cofl)
      integer, intent(in) :: wkid, cofl
    end subroutine

    ! UPDATE WORKSTATION. Shows the changes that have been deferred. If there are none, nothing
    ! is drawn again.
    subroutine puwk(wkid, regfl)
      integer, intent(in) :: wkid, regfl
    end subroutine

    ! FINISH. Waits until every pixel of the present picture has been drawn, and in a window
    ! shown. It makes no deferred change, and is useful for timing.
    subroutine pxfinish(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! SET DISPLAY UPDATE STATE. Says when changes to structures and tables reach the picture.
    subroutine psdus(wkid, defmod, modmod)
      integer, intent(in) :: wkid, defmod, modmod
    end subroutine

    ! MESSAGE. Shows a line of text to the operator, outside the picture. A window shows it in
    ! its title bar, and a file workstation sends it to standard error.
    subroutine pmsg(wkid, mess)
      integer, intent(in) :: wkid
      character(*), intent(in) :: mess
    end subroutine

    ! MESSAGE. Shows a line of text to the operator, outside the picture. A window shows it in
    ! its title bar, and a file workstation sends it to standard error. This is the form of the
    ! Fortran 77 subset.
    subroutine pmsgs(wkid, lstr, mess)
      integer, intent(in) :: wkid, lstr
      character(*), intent(in) :: mess
    end subroutine

    ! POST STRUCTURE. Makes a structure, with all that it executes, part of the picture on a
    ! workstation. Posting it again changes its priority.
    subroutine ppost(wkid, strid, priort)
      integer, intent(in) :: wkid, strid
      real, intent(in) :: priort
    end subroutine

    ! UNPOST STRUCTURE. Takes a structure out of the picture on a workstation. The structure
    ! itself stays, and it is no error if it was not posted.
    subroutine pupost(wkid, strid)
      integer, intent(in) :: wkid, strid
    end subroutine

    ! UNPOST ALL STRUCTURES. Takes out of the picture every structure that POST STRUCTURE has
    ! put on a workstation. The structures themselves stay.
    subroutine pupast(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE SET OF OPEN WORKSTATIONS. Gives the identifiers of the open workstations, in
    ! rising order.
    subroutine pqopwk(n, errind, ol, wkid)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! INQUIRE WORKSTATION CONNECTION AND TYPE. Gives the connection that a workstation was
    ! opened with, and a type that stands for this very workstation.
    subroutine pqwkc(wkid, errind, conid, wtype)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, conid, wtype
    end subroutine

    ! INQUIRE DISPLAY UPDATE STATE. Gives when changes reach the picture, and whether the
    ! picture is up to date.
    subroutine pqdus(wkid, errind, defmod, modmod, dempty, stofvr)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, defmod, modmod, dempty, stofvr
    end subroutine

    ! INQUIRE POSTED STRUCTURES. Gives the structures that are posted to a workstation, from the
    ! lowest priority up.
    subroutine pqpost(wkid, n, errind, number, strid, priort)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, number, strid
      real, intent(inout) :: priort
    end subroutine

    ! INQUIRE SET OF WORKSTATIONS TO WHICH POSTED. Gives the workstations that a structure is
    ! posted to, directly or in one of their views, in rising order.
    subroutine pqwkpo(strid, n, errind, ol, wkid)
      integer, intent(in) :: strid, n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! SET VIEW REPRESENTATION 3. Puts a view in a workstation's table: where the scene is seen
    ! from, how it is projected, and what part of it is kept. Primitives that follow SET VIEW
    ! INDEX with this index are drawn through it.
    subroutine psvwr3(wkid, viewi, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, fclipi)
      integer, intent(in) :: wkid, viewi
      real, intent(in) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(in) :: xyclpi, bclipi, fclipi
    end subroutine

    ! SET VIEW REPRESENTATION. Puts a 2D view in a workstation's table. It leaves z as it is,
    ! and clips it to the range from 0 to 1.
    subroutine psvwr(wkid, viewi, vwormt, vwmpmt, vwcplm, xyclpi)
      integer, intent(in) :: wkid, viewi
      real, intent(in) :: vwormt(3,3), vwmpmt(3,3), vwcplm(4)
      integer, intent(in) :: xyclpi
    end subroutine

    ! SET VIEW TRANSFORMATION INPUT PRIORITY. Says which view turns a locator or stroke into
    ! world coordinates where views overlap. The one of highest priority that holds the point is
    ! used.
    subroutine psvtip(wkid, viewi, rfvwix, relpri)
      integer, intent(in) :: wkid, viewi, rfvwix, relpri
    end subroutine

    ! SET WORKSTATION WINDOW 3. Chooses the part of normalized projection coordinates that a
    ! workstation shows. At first it is the whole unit cube.
    subroutine pswkw3(wkid, wkwn)
      integer, intent(in) :: wkid
      real, intent(in) :: wkwn(6)
    end subroutine

    ! SET WORKSTATION WINDOW. Chooses the part of normalized projection coordinates that a
    ! workstation shows, in x and y. The limits in z stay as they are.
    subroutine pswkw(wkid, xmin, xmax, ymin, ymax)
      integer, intent(in) :: wkid
      real, intent(in) :: xmin, xmax, ymin, ymax
    end subroutine

    ! SET WORKSTATION VIEWPORT 3. Chooses the part of the display that the picture is drawn in.
    ! At first it is the whole display.
    subroutine pswkv3(wkid, wkvp)
      integer, intent(in) :: wkid
      real, intent(in) :: wkvp(6)
    end subroutine

    ! SET WORKSTATION VIEWPORT. Chooses the part of the display that the picture is drawn in, in
    ! x and y. The limits in z stay as they are.
    subroutine pswkv(wkid, xmin, xmax, ymin, ymax)
      integer, intent(in) :: wkid
      real, intent(in) :: xmin, xmax, ymin, ymax
    end subroutine

    ! SET HLHSR MODE. Turns the removal of hidden lines and hidden surfaces on or off for a
    ! workstation. It starts off, so that later primitives cover earlier ones.
    subroutine pshrm(wkid, hrm)
      integer, intent(in) :: wkid, hrm
    end subroutine

    ! INQUIRE LIST OF VIEW INDICES. Gives all the indices of a workstation's view table, from
    ! the highest input priority down. There are 256 at first, and more once a higher view is
    ! set.
    subroutine pqevwi(wkid, n, errind, nvwix, viewi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, nvwix, viewi
    end subroutine

    ! INQUIRE VIEW REPRESENTATION. Gives a view as the program last set it, and as the picture
    ! now uses it. The two differ while a change is deferred.
    subroutine pqvwr(wkid, viewi, curq, errind, vwupd, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, &
        fclipi)
      integer, intent(in) :: wkid, viewi, curq
      integer, intent(inout) :: errind, vwupd
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(inout) :: xyclpi, bclipi, fclipi
    end subroutine

    ! INQUIRE HLHSR MODE. Gives the mode of hidden line and hidden surface removal.
    subroutine pqhrm(wkid, errind, hupd, chrm, rhrm)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, hupd, chrm, rhrm
    end subroutine

    ! INQUIRE WORKSTATION TRANSFORMATION 3. Gives the workstation window and viewport, as they
    ! were last set and as the picture now uses them. Each is the least and greatest x, then y,
    ! then z.
    subroutine pqwkt3(wkid, errind, tus, rwindo, cwindo, rviewp, cviewp)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, tus
      real, intent(inout) :: rwindo(6), cwindo(6), rviewp(6), cviewp(6)
    end subroutine

    ! INQUIRE WORKSTATION TRANSFORMATION. Gives the workstation window and viewport in x and y,
    ! as they were last set and as the picture now uses them. Each is the least and greatest x,
    ! then y.
    subroutine pqwkt(wkid, errind, tus, rwindo, cwindo, rviewp, cviewp)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, tus
      real, intent(inout) :: rwindo(4), cwindo(4), rviewp(4), cviewp(4)
    end subroutine

    ! INQUIRE LIST OF AVAILABLE WORKSTATION TYPES. Gives the types of workstation that can be
    ! opened. The first is 8887, a window.
    subroutine pqewk(n, errind, number, wktyp)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, number, wktyp
    end subroutine

    ! INQUIRE WORKSTATION CATEGORY. Says whether a type of workstation has a picture, input
    ! devices or both.
    subroutine pqwkca(wtype, errind, wkcat)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, wkcat
    end subroutine

    ! INQUIRE WORKSTATION CLASSIFICATION. Says whether a type of workstation draws in pixels or
    ! in shapes.
    subroutine pqwkcl(wtype, errind, vrtype)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, vrtype
    end subroutine

    ! INQUIRE DISPLAY SPACE SIZE 3. Gives the size of the display, in device coordinates and in
    ! pixels. Device coordinates are metres for PostScript and CGM, and otherwise pixels.
    subroutine pqdsp3(wtype, errind, dcunit, dx, dy, dz, rx, ry, rz)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dcunit
      real, intent(inout) :: dx, dy, dz
      integer, intent(inout) :: rx, ry, rz
    end subroutine

    ! INQUIRE DISPLAY SPACE SIZE. Gives the width and height of the display, in device
    ! coordinates and in pixels. Device coordinates are metres for PostScript and CGM, and
    ! otherwise pixels.
    subroutine pqdsp(wtype, errind, dcunit, dx, dy, rx, ry)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dcunit
      real, intent(inout) :: dx, dy
      integer, intent(inout) :: rx, ry
    end subroutine

    ! INQUIRE HLHSR IDENTIFIER FACILITIES. Gives the identifiers of hidden line and hidden
    ! surface removal: 0 for none, and 1 for the depth buffer.
    subroutine pqhrif(wtype, ni, errind, nhrid, hrid)
      integer, intent(in) :: wtype, ni
      integer, intent(inout) :: errind, nhrid, hrid
    end subroutine

    ! INQUIRE HLHSR MODE FACILITIES. Gives the modes of hidden line and hidden surface removal:
    ! 0 for none, 1 and 2 for the depth buffer, and 4 for a hidden-line drawing.
    subroutine pqhrmf(wtype, nm, errind, nhrmd, hrmd)
      integer, intent(in) :: wtype, nm
      integer, intent(inout) :: errind, nhrmd, hrmd
    end subroutine

    ! INQUIRE VIEW FACILITIES. Gives the number of predefined views.
    subroutine pqvwf(wtype, errind, npvwi)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, npvwi
    end subroutine

    ! INQUIRE PREDEFINED VIEW REPRESENTATION. Gives a view that workstations of a type have when
    ! they are opened. Unless a dialect has others, each is the identity, and clips to the unit
    ! cube.
    subroutine pqpvwr(wtype, pvwi, errind, vwormt, vwmpmt, vwcplm, xyclpi, bclipi, fclipi)
      integer, intent(in) :: wtype, pvwi
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4), vwcplm(6)
      integer, intent(inout) :: xyclpi, bclipi, fclipi
    end subroutine

    ! INQUIRE DYNAMICS OF WORKSTATION ATTRIBUTES. Says what it takes to show a change to each of
    ! a workstation's tables. Each answer is a Pdyn_mod.
    subroutine pqdswa(wtype, errind, plbun, pmbun, txbun, inbun, edbun, parep, colrep, vwrep, &
        wktr, hlfltr, infltr, hlhsr)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, plbun, pmbun, txbun, inbun, edbun, parep, colrep, vwrep, &
        wktr, hlfltr, infltr, hlhsr
    end subroutine

    ! INQUIRE DYNAMICS OF STRUCTURES. Says what it takes to show each kind of change to
    ! structures. Each answer is a Pdyn_mod.
    subroutine pqdstr(wtype, errind, strcon, post, unpost, delete, refmod)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, strcon, post, unpost, delete, refmod
    end subroutine

    ! INQUIRE DEFAULT DISPLAY UPDATE STATE. Gives the modes that a type of workstation opens
    ! with: ASAP for windows and WAIT for files, both with NIVE.
    subroutine pqddus(wtype, errind, defmod, modmod)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, defmod, modmod
    end subroutine

    ! INQUIRE NUMBER OF DISPLAY PRIORITIES SUPPORTED. Gives how many priorities of posted
    ! structures can be told apart.
    subroutine pqdp(wtype, errind, nspsup)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nspsup
    end subroutine

    ! INQUIRE WORKSTATION STATE TABLE LENGTHS. Gives the most entries that each of a
    ! workstation's tables can have.
    subroutine pqwksl(wtype, errind, mplbte, mpmbte, mtxbte, minbte, medbte, mpai, mcoli, vwtbi)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, mplbte, mpmbte, mtxbte, minbte, medbte, mpai, mcoli, &
        vwtbi
    end subroutine

    ! SET CONFIGURATION FILE NAME. Names the file of settings that OPEN PHIGS reads, in place of
    ! GPHIGS.def or phigs.def. If PHIGS is open already, the file is read at once.
    subroutine pxndef(name)
      character(*), intent(in) :: name
    end subroutine

    ! SET CONFIGURATION FILE NAME. Names the file of settings that OPEN PHIGS reads, in place of
    ! GPHIGS.def or phigs.def. If PHIGS is open already, the file is read at once. The long name
    ! of PXNDEF.
    subroutine pxset_conf_file_name(name)
      character(*), intent(in) :: name
    end subroutine

    ! SET CONFIGURATION PARAMETER. Gives one setting, such as a title or a size, to workstations
    ! that are opened later. It overrides the file of settings, and the environment overrides
    ! it.
    subroutine pxset_conf_param(wkid, name, values)
      integer, intent(in) :: wkid
      character(*), intent(in) :: name, values
    end subroutine

    ! SET HARDCOPY SCALE FACTOR. Multiplies the size in pixels of a file workstation that is
    ! opened later.
    subroutine pxshcsf(wkid, hcsf)
      integer, intent(in) :: wkid
      real, intent(in) :: hcsf
    end subroutine

    ! INQUIRE HARDCOPY SCALE FACTOR. Gives the factor on the size of a file workstation that
    ! would now be opened. It cannot fail.
    subroutine pxqhcsf(wkid, hcsf)
      integer, intent(in) :: wkid
      real, intent(inout) :: hcsf
    end subroutine

    ! SET FILE NAME. Names the file of a file workstation, before or after that is opened. A
    ! window takes no notice.
    subroutine psfname(wkid, name)
      integer, intent(in) :: wkid
      character(*), intent(in) :: name
    end subroutine

    ! SET ANTIALIASING MODE. Turns on or off the smoothing of slanted lines and outlines on a
    ! workstation. It is on unless the settings say otherwise.
    subroutine pxsamm(wkid, mode)
      integer, intent(in) :: wkid, mode
    end subroutine

    ! SET ANTIALIASING MODE. Turns on or off the smoothing of slanted lines and outlines on a
    ! workstation. It is on unless the settings say otherwise. The long name of PXSAMM.
    subroutine pxset_antialiasing_mode(wkid, mode)
      integer, intent(in) :: wkid, mode
    end subroutine

    ! INQUIRE ANTIALIASING MODE. Says whether a workstation smooths slanted lines and outlines.
    subroutine pxinq_antialiasing_mode(wkid, errind, mode)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, mode
    end subroutine

    ! OPEN PIPE. Sends later elements straight to a workstation, which draws them and stores
    ! none. This suits pictures that are drawn once, or that are too large to keep.
    subroutine pxopen_pipe(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! CLOSE PIPE. Shows what has been sent down the pipe, and closes it. The attributes stay for
    ! its next opening.
    subroutine pxclose_pipe()
    end subroutine

    ! CLEAR WORKSTATION. Fills the picture with colour 0 and forgets its depths, ready for a new
    ! frame from the pipe. Postings stay, and are drawn again at the next regeneration.
    subroutine pxclear_ws(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! PUSH STATE. Saves the attributes and transformations of the pipe, as entering a structure
    ! does.
    subroutine pxpush_st()
    end subroutine

    ! POP STATE. Restores the attributes and transformations that were last pushed, as leaving a
    ! structure does. If there are none, it does nothing.
    subroutine pxpop_st()
    end subroutine

    ! OPEN NON-RETAINED STRUCTURE. Has later elements drawn at once, and not stored, on every
    ! workstation that the non-retained structure is posted to. Unlike the pipe, it starts from
    ! the default attributes each time.
    subroutine pxopen_nr_struct()
    end subroutine

    ! CLOSE NON-RETAINED STRUCTURE. Shows what the non-retained structure has drawn, and closes
    ! it. Its output and its postings stay.
    subroutine pxclose_nr_struct()
    end subroutine

    ! POST NON-RETAINED STRUCTURE. Sends the later elements of the non-retained structure to one
    ! more workstation. That structure need not be open.
    subroutine pxpost_nr_struct(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! UNPOST NON-RETAINED STRUCTURE. Stops the later elements of the non-retained structure from
    ! going to a workstation. What it has drawn there stays.
    subroutine pxunpost_nr_struct(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE WORKSTATIONS OF THE NON-RETAINED STRUCTURE. Gives the workstations that the
    ! non-retained structure is posted to, in rising order.
    subroutine pxinq_wss_nr_struct(n, errind, ol, wkid)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, wkid
    end subroutine

    ! CLEAR TARGET. Fills a target, which is one of a workstation's two frame buffers, with
    ! colour 0.
    subroutine pxclrtg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! CLEAR TARGET. Fills a target, which is one of a workstation's two frame buffers, with
    ! colour 0. The long name of PXCLRTG.
    subroutine pxclear_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! COPY TARGET. Replaces the picture in one frame buffer with that in another.
    subroutine pxcptg(wkid, srctg, dsttg)
      integer, intent(in) :: wkid, srctg, dsttg
    end subroutine

    ! COPY TARGET. Replaces the picture in one frame buffer with that in another. The long name
    ! of PXCPTG.
    subroutine pxcopy_target(wkid, srctg, dsttg)
      integer, intent(in) :: wkid, srctg, dsttg
    end subroutine

    ! SET RENDERING TARGET. Chooses the frame buffer that updates and the pipe draw in. At first
    ! target 0 is both drawn in and shown.
    subroutine pxsrdtg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET RENDERING TARGET. Chooses the frame buffer that updates and the pipe draw in. At first
    ! target 0 is both drawn in and shown. The long name of PXSRDTG.
    subroutine pxset_rendering_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET DISPLAY TARGET. Chooses the frame buffer that is seen, and shows it at once.
    subroutine pxsdptg(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SET DISPLAY TARGET. Chooses the frame buffer that is seen, and shows it at once. The long
    ! name of PXSDPTG.
    subroutine pxset_display_target(wkid, target)
      integer, intent(in) :: wkid, target
    end subroutine

    ! SWAP TARGETS. Shows the frame buffer that was being drawn in, and goes on to draw in the
    ! one that was shown.
    subroutine pxswtg(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! SWAP TARGETS. Shows the frame buffer that was being drawn in, and goes on to draw in the
    ! one that was shown. The long name of PXSWTG.
    subroutine pxswap_targets(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! CLEAR Z-BUFFER. Forgets the depths of what has been drawn, and keeps its colours. Later
    ! output from the pipe covers it, however near it was.
    subroutine pxclear_zbuffer(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! COPY TARGET REGION. Copies a rectangle of pixels to another place, in the same frame
    ! buffer or the other. It keeps its size.
    subroutine pxcopy_target_region(wkid, srctg, srctyp, srcvw, rect, dsttg, dsttyp, dstvw, x, y)
      integer, intent(in) :: wkid, srctg, srctyp, srcvw
      real, intent(in) :: rect(4)
      integer, intent(in) :: dsttg, dsttyp, dstvw
      real, intent(in) :: x, y
    end subroutine

    ! SAVE TARGET REGION. Keeps a copy of a rectangle of pixels under a number, until that
    ! number is used again or the workstation is closed.
    subroutine pxsave_target_region(wkid, srctg, srctyp, srcvw, rect, regid)
      integer, intent(in) :: wkid, srctg, srctyp, srcvw
      real, intent(in) :: rect(4)
      integer, intent(in) :: regid
    end subroutine

    ! RESTORE TARGET REGION. Draws a rectangle of pixels that was saved, at any place. It stays
    ! saved.
    subroutine pxrestore_target_region(wkid, regid, dsttg, dsttyp, dstvw, x, y)
      integer, intent(in) :: wkid, regid, dsttg, dsttyp, dstvw
      real, intent(in) :: x, y
    end subroutine

    ! INQUIRE TARGET FACILITIES. Gives how many frame buffers a workstation has. They are
    ! numbered from 0.
    subroutine pxinq_target_facs(wkid, errind, ntg)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, ntg
    end subroutine

    ! INQUIRE DISPLAY TARGET. Gives the frame buffer that is seen.
    subroutine pxinq_display_target(wkid, errind, target)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, target
    end subroutine

    ! INQUIRE RENDERING TARGET. Gives the frame buffer that is drawn in.
    subroutine pxinq_rendering_target(wkid, errind, target)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, target
    end subroutine

    ! POST STRUCTURE TO VIEW. Makes a structure part of the picture in one view. Its traversal
    ! starts in that view, and it is drawn while the view is active.
    subroutine pxpostv(wkid, iview, istrid, prior)
      integer, intent(in) :: wkid, iview, istrid
      real, intent(in) :: prior
    end subroutine

    ! POST STRUCTURE TO VIEW. Makes a structure part of the picture in one view. Its traversal
    ! starts in that view, and it is drawn while the view is active. The long name of PXPOSTV.
    subroutine pxpost_struct_view(wkid, iview, istrid, prior)
      integer, intent(in) :: wkid, iview, istrid
      real, intent(in) :: prior
    end subroutine

    ! UNPOST STRUCTURE FROM VIEW. Takes a structure out of one view. It is no error if it was
    ! not posted there.
    subroutine pxupostv(wkid, iview, istrid)
      integer, intent(in) :: wkid, iview, istrid
    end subroutine

    ! UNPOST STRUCTURE FROM VIEW. Takes a structure out of one view. It is no error if it was
    ! not posted there. The long name of PXUPOSTV.
    subroutine pxunpost_struct_view(wkid, iview, istrid)
      integer, intent(in) :: wkid, iview, istrid
    end subroutine

    ! UNPOST ALL STRUCTURES FROM VIEW. Takes every structure out of one view.
    subroutine pxunpost_all_structs_view(wkid, iview)
      integer, intent(in) :: wkid, iview
    end subroutine

    ! UNPOST ALL STRUCTURES FROM ALL VIEWS. Takes every structure out of every extended view.
    ! The ordinary postings stay.
    subroutine pxunpost_all_structs_all_views(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! UNPOST ALL STRUCTURES FROM LIST OF VIEWS. Takes every structure out of each of several
    ! views. View 0 stands for the ordinary postings.
    subroutine pxunpost_all_structs_list_views(wkid, n, iviews)
      integer, intent(in) :: wkid, n, iviews(*)
    end subroutine

    ! UPDATE VIEW. Shows the deferred changes of one extended view. Those of other views stay
    ! deferred, and a file starts no new page.
    subroutine pxuwkv(wkid, iview, regfl)
      integer, intent(in) :: wkid, iview, regfl
    end subroutine

    ! UPDATE VIEW. Shows the deferred changes of one extended view. Those of other views stay
    ! deferred, and a file starts no new page. The long name of PXUWKV.
    subroutine pxupd_ws_view(wkid, iview, regfl)
      integer, intent(in) :: wkid, iview, regfl
    end subroutine

    ! UPDATE ALL VIEWS. Shows the deferred changes of every extended view, and leaves alone the
    ! views that have none.
    subroutine pxupd_all_views(wkid, regfl)
      integer, intent(in) :: wkid, regfl
    end subroutine

    ! UPDATE LIST OF VIEWS. Shows the deferred changes of several extended views, each numbered
    ! from 1.
    subroutine pxupd_list_views(wkid, n, iviews, regfl)
      integer, intent(in) :: wkid, n, iviews(*), regfl
    end subroutine

    ! REDRAW VIEW. Draws one extended view again, whether or not it has changed.
    subroutine pxrstv(wkid, iview, cofl)
      integer, intent(in) :: wkid, iview, cofl
    end subroutine

    ! REDRAW VIEW. Draws one extended view again, whether or not it has changed. The long name
    ! of PXRSTV.
    subroutine pxredraw_all_structs_view(wkid, iview, cofl)
      integer, intent(in) :: wkid, iview, cofl
    end subroutine

    ! CLEAR VIEW. Fills one view with its background, or with colour 0 if it has none. The views
    ! that lie over it stay.
    subroutine pxclear_ws_view(wkid, iview)
      integer, intent(in) :: wkid, iview
    end subroutine

    ! SET EXTENDED VIEW REPRESENTATION. Gives a view a background that fills its clipping
    ! limits, and a border just inside them. They are drawn while the view is active, and at
    ! first it has neither.
    subroutine pxsevwr(wkid, iview, bkflag, bkctyp, bkncc, bkcoli, bkcolr, bdflag, bdctyp, bdncc, &
        bdcoli, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, bkflag, bkctyp, bkncc, bkcoli
      real, intent(in) :: bkcolr(*)
      integer, intent(in) :: bdflag, bdctyp, bdncc, bdcoli
      real, intent(in) :: bdcolr(*), width
      integer, intent(in) :: ltype
    end subroutine

    ! SET EXTENDED VIEW REPRESENTATION. Gives a view a background that fills its clipping
    ! limits, and a border just inside them. They are drawn while the view is active, and at
    ! first it has neither. The long name of PXSEVWR.
    subroutine pxset_extended_view_rep(wkid, iview, bkflag, bkctyp, bkncc, bkcoli, bkcolr, &
        bdflag, bdctyp, bdncc, bdcoli, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, bkflag, bkctyp, bkncc, bkcoli
      real, intent(in) :: bkcolr(*)
      integer, intent(in) :: bdflag, bdctyp, bdncc, bdcoli
      real, intent(in) :: bdcolr(*), width
      integer, intent(in) :: ltype
    end subroutine

    ! INQUIRE EXTENDED VIEW REPRESENTATION. Gives the background and the border of a view.
    subroutine pxinq_extended_view_rep(wkid, iview, ccsbsz, errind, bkflag, bkctyp, bkcoli, &
        bkncc, bkcolr, bdflag, bdctyp, bdcoli, bdncc, bdcolr, width, ltype)
      integer, intent(in) :: wkid, iview, ccsbsz
      integer, intent(inout) :: errind, bkflag, bkctyp, bkcoli, bkncc
      real, intent(inout) :: bkcolr(*)
      integer, intent(inout) :: bdflag, bdctyp, bdcoli, bdncc
      real, intent(inout) :: bdcolr(*), width
      integer, intent(inout) :: ltype
    end subroutine

    ! SET EXTENDED VIEW ACTIVATION FLAG. Makes an extended view active or inactive. While any
    ! view is active, the active views are drawn in place of the ordinary postings. At first
    ! none is.
    subroutine pxsevaf(wkid, iview, flag)
      integer, intent(in) :: wkid, iview, flag
    end subroutine

    ! SET EXTENDED VIEW ACTIVATION FLAG. Makes an extended view active or inactive. While any
    ! view is active, the active views are drawn in place of the ordinary postings. At first
    ! none is. The long name of PXSEVAF.
    subroutine pxset_extended_view_activ_flag(wkid, iview, flag)
      integer, intent(in) :: wkid, iview, flag
    end subroutine

    ! SET VIEW DISPLAY PRIORITY. Moves a view in the stack of extended views. Each covers those
    ! below it, whatever their depths, and at first a larger index is higher.
    subroutine pxsvtop(wkid, iview, rfview, relpri)
      integer, intent(in) :: wkid, iview, rfview, relpri
    end subroutine

    ! SET VIEW DISPLAY PRIORITY. Moves a view in the stack of extended views. Each covers those
    ! below it, whatever their depths, and at first a larger index is higher. The long name of
    ! PXSVTOP.
    subroutine pxset_view_disp_pri(wkid, iview, rfview, relpri)
      integer, intent(in) :: wkid, iview, rfview, relpri
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from
    ! the lowest priority up.
    subroutine pxqpostv(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from
    ! the lowest priority up. The long name of PXQPOSTV.
    subroutine pxinq_posted_structs_view(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from
    ! the lowest priority up. Another long name of PXQPOSTV.
    subroutine pxinq_list_structs_posted_view(wkid, iview, n, errind, ol, strid, prior)
      integer, intent(in) :: wkid, iview, n
      integer, intent(inout) :: errind, ol, strid
      real, intent(inout) :: prior
    end subroutine

    ! INQUIRE LIST OF ACTIVE EXTENDED VIEW INDICES. Gives the views that are active, from the
    ! bottom of the stack up.
    subroutine pxqeavqi(wkid, n, errind, ol, iview)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, iview
    end subroutine

    ! INQUIRE VIEW DISPLAY PRIORITY. Gives all the indices of the view table, active or not,
    ! from the bottom of the stack up.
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

    ! SET COLOUR REPRESENTATION. Sets an entry of a workstation's colour table. Everything that
    ! is drawn with that index takes the colour, and entry 0 is the background. It also takes
    ! the arguments WKID, CI, R, G, B, as in GPHIGS before 3.0. A program that calls it so must
    ! use the include file, and not the module.
    subroutine pscr(wkid, ci, nccs, cspec)
      integer, intent(in) :: wkid, ci, nccs
      real, intent(in) :: cspec(*)
    end subroutine

    ! SET COLOUR MODEL. Chooses the model in which a workstation's colour table is set and
    ! inquired. It starts as RGB, and the colours in the table stay as they are.
    subroutine pscmd(wkid, cmodel)
      integer, intent(in) :: wkid, cmodel
    end subroutine

    ! SET COLOUR MODEL. Chooses the model in which a workstation's colour table is set and
    ! inquired. It starts as RGB, and the colours in the table stay as they are. OpenPHIGS's
    ! name for PSCMD.
    subroutine pscm(wkid, cmodel)
      integer, intent(in) :: wkid, cmodel
    end subroutine

    ! SET COLOUR MAP. Loads the predefined cube of colours again, at indices 16 to 140. Its
    ! index is 16 + 25 red + 5 green + blue, with each from 0 to 4.
    subroutine pxscm(wkid)
      integer, intent(in) :: wkid
    end subroutine

    ! INQUIRE COLOUR MODEL. Gives the model in which a workstation's colour table is set and
    ! inquired.
    subroutine pqcmd(wkid, errind, cmodel)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, cmodel
    end subroutine

    ! INQUIRE LIST OF COLOUR INDICES. Gives the indices at which a workstation's colour table
    ! has entries, in rising order.
    subroutine pqeci(wkid, n, errind, ol, coli)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, coli
    end subroutine

    ! INQUIRE COLOUR REPRESENTATION. Gives an entry of a workstation's colour table, in its
    ! current colour model.
    subroutine pqcr(wkid, coli, ccsbsz, rtype, errind, ol, cspec)
      integer, intent(in) :: wkid, coli, ccsbsz, rtype
      integer, intent(inout) :: errind, ol
      real, intent(inout) :: cspec(*)
    end subroutine

    ! INQUIRE PREDEFINED COLOUR REPRESENTATION. Gives, in RGB, an entry of the colour table as
    ! it is when a workstation is opened. Entries 0 to 140 are predefined.
    subroutine pqpcr(wtype, pci, ccsbsz, errind, ol, cspec)
      integer, intent(in) :: wtype, pci, ccsbsz
      integer, intent(inout) :: errind, ol
      real, intent(inout) :: cspec(*)
    end subroutine

    ! INQUIRE COLOUR FACILITIES. Gives what colours a type of workstation can show.
    subroutine pqcf(wtype, errind, ncoli, cola, npci, cc)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, ncoli, cola, npci
      real, intent(inout) :: cc(*)
    end subroutine

    ! INQUIRE COLOUR MODEL FACILITIES. Gives the Colour models that a type of workstation has,
    ! and the one that it starts with.
    subroutine pqcmdf(wtype, n, errind, ol, cmod, dfcmod)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, cmod, dfcmod
    end subroutine

    ! SET POLYLINE REPRESENTATION. Puts a polyline bundle in a workstation's table: a linetype,
    ! width and colour under one index. Bundles let a structure look different on each
    ! workstation.
    subroutine psplr(wkid, pli, ltype, lwidth, coli)
      integer, intent(in) :: wkid, pli, ltype
      real, intent(in) :: lwidth
      integer, intent(in) :: coli
    end subroutine

    ! SET POLYMARKER REPRESENTATION. Puts a polymarker bundle in a workstation's table: a marker
    ! type, size and colour under one index. Bundles let a structure look different on each
    ! workstation.
    subroutine pspmr(wkid, pmi, mtype, mszsf, coli)
      integer, intent(in) :: wkid, pmi, mtype
      real, intent(in) :: mszsf
      integer, intent(in) :: coli
    end subroutine

    ! SET TEXT REPRESENTATION. Puts a text bundle in a workstation's table: a font, precision,
    ! expansion, spacing and colour under one index. Bundles let a structure look different on
    ! each workstation.
    subroutine pstxr(wkid, txi, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wkid, txi, font, prec
      real, intent(in) :: chxp, chsp
      integer, intent(in) :: coli
    end subroutine

    ! SET INTERIOR REPRESENTATION. Puts an interior bundle in a workstation's table: a style,
    ! style index and colour under one index. Bundles let a structure look different on each
    ! workstation.
    subroutine psir(wkid, ii, ints, styli, coli)
      integer, intent(in) :: wkid, ii, ints, styli, coli
    end subroutine

    ! SET EDGE REPRESENTATION. Puts an edge bundle in a workstation's table: a flag, edgetype,
    ! width and colour under one index. Bundles let a structure look different on each
    ! workstation.
    subroutine psedr(wkid, edi, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wkid, edi, edflag, edtype
      real, intent(in) :: ewidth
      integer, intent(in) :: coli
    end subroutine

    ! INQUIRE LIST OF POLYLINE INDICES. Gives the indices at which a workstation's table of
    ! polyline bundles has entries, in rising order.
    subroutine pqepli(wkid, n, errind, ol, pli)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pli
    end subroutine

    ! INQUIRE POLYLINE REPRESENTATION. Gives a polyline bundle from an open workstation's table.
    subroutine pqplr(wkid, pli, rtype, errind, ltype, lwidth, coli)
      integer, intent(in) :: wkid, pli, rtype
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED POLYLINE REPRESENTATION. Gives an entry of the polyline bundle table as
    ! it is when a workstation is opened. Entries 1 to 7 have linetypes 1 to 5, -1 and -2.
    subroutine pqpplr(wtype, pli, errind, ltype, lwidth, coli)
      integer, intent(in) :: wtype, pli
      integer, intent(inout) :: errind, ltype
      real, intent(inout) :: lwidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF POLYMARKER INDICES. Gives the indices at which a workstation's table of
    ! polymarker bundles has entries, in rising order.
    subroutine pqepmi(wkid, n, errind, ol, pmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pmi
    end subroutine

    ! INQUIRE POLYMARKER REPRESENTATION. Gives a polymarker bundle from an open workstation's
    ! table.
    subroutine pqpmr(wkid, pmi, rtype, errind, mtype, mszsf, coli)
      integer, intent(in) :: wkid, pmi, rtype
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED POLYMARKER REPRESENTATION. Gives an entry of the polymarker bundle
    ! table as it is when a workstation is opened. Entries 1 to 7 are the asterisk, plus, dot,
    ! circle, cross, triangle and square.
    subroutine pqppmr(wtype, pmi, errind, mtype, mszsf, coli)
      integer, intent(in) :: wtype, pmi
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF TEXT INDICES. Gives the indices at which a workstation's table of text
    ! bundles has entries, in rising order.
    subroutine pqetxi(wkid, n, errind, ol, txi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, txi
    end subroutine

    ! INQUIRE TEXT REPRESENTATION. Gives a text bundle from an open workstation's table.
    subroutine pqtxr(wkid, txi, rtype, errind, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wkid, txi, rtype
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED TEXT REPRESENTATION. Gives an entry of the text bundle table as it is
    ! when a workstation is opened. Entries 1 to 7 have fonts 1, 2, 3, 4, 6, 1 and 5.
    subroutine pqptxr(wtype, txi, errind, font, prec, chxp, chsp, coli)
      integer, intent(in) :: wtype, txi
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE LIST OF INTERIOR INDICES. Gives the indices at which a workstation's table of
    ! interior bundles has entries, in rising order.
    subroutine pqeii(wkid, n, errind, ol, ii)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, ii
    end subroutine

    ! INQUIRE INTERIOR REPRESENTATION. Gives an interior bundle from an open workstation's
    ! table.
    subroutine pqir(wkid, ii, rtype, errind, ints, styli, coli)
      integer, intent(in) :: wkid, ii, rtype
      integer, intent(inout) :: errind, ints, styli, coli
    end subroutine

    ! INQUIRE PREDEFINED INTERIOR REPRESENTATION. Gives an entry of the interior bundle table as
    ! it is when a workstation is opened. Entries 1 to 7 are hollow, solid, hatch 3, hatch 6,
    ! pattern 1, hatch 1 and hatch 2.
    subroutine pqpir(wtype, ii, errind, ints, styli, coli)
      integer, intent(in) :: wtype, ii
      integer, intent(inout) :: errind, ints, styli, coli
    end subroutine

    ! INQUIRE LIST OF EDGE INDICES. Gives the indices at which a workstation's table of edge
    ! bundles has entries, in rising order.
    subroutine pqeedi(wkid, n, errind, ol, edi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, edi
    end subroutine

    ! INQUIRE EDGE REPRESENTATION. Gives an edge bundle from an open workstation's table.
    subroutine pqedr(wkid, edi, rtype, errind, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wkid, edi, rtype
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: coli
    end subroutine

    ! INQUIRE PREDEFINED EDGE REPRESENTATION. Gives an entry of the edge bundle table as it is
    ! when a workstation is opened. Entries 1 to 7 are on, with edgetypes 1 to 5, -1 and -2.
    subroutine pqpedr(wtype, edi, errind, edflag, edtype, ewidth, coli)
      integer, intent(in) :: wtype, edi
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: coli
    end subroutine

    ! SET PATTERN REPRESENTATION. Puts a grid of colour indices in a workstation's pattern
    ! table. Areas with the pattern style are tiled with it, and its first row is at the top.
    subroutine pspar(wkid, pai, dimx, dimy, isc, isr, dx, dy, colia)
      integer, intent(in) :: wkid, pai, dimx, dimy, isc, isr, dx, dy, colia(*)
    end subroutine

    ! INQUIRE LIST OF PATTERN INDICES. Gives the indices at which a workstation's pattern table
    ! has entries, in rising order.
    subroutine pqepai(wkid, n, errind, ol, pai)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, pai
    end subroutine

    ! INQUIRE PATTERN REPRESENTATION. Gives a pattern from an open workstation's table.
    subroutine pqpar(wkid, pai, rtype, dimx, dimy, errind, dx, dy, colia)
      integer, intent(in) :: wkid, pai, rtype, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, colia(*)
    end subroutine

    ! INQUIRE PREDEFINED PATTERN REPRESENTATION. Gives an entry of the pattern table as it is
    ! when a workstation is opened. Entries 1 to 16 are predefined in colours 0 and 1, and none
    ! is larger than 8 by 8.
    subroutine pqppar(wtype, ppai, dimx, dimy, errind, dx, dy, colia)
      integer, intent(in) :: wtype, ppai, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, colia(*)
    end subroutine

    ! INQUIRE PATTERN FACILITIES. Gives the number of predefined patterns.
    subroutine pqpaf(wtype, errind, nppai)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nppai
    end subroutine

    ! SET HIGHLIGHTING FILTER. Says which primitives are drawn in the highlight colour on a
    ! workstation, by the names that ADD NAMES TO SET has given them. At first none is.
    subroutine pshlft(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE HIGHLIGHTING FILTER. Gives the two sets of names that say which primitives are
    ! drawn in the highlight colour, each in rising order.
    subroutine pqhlft(wkid, isbsz, esbsz, errind, isn, is, esn, es)
      integer, intent(in) :: wkid, isbsz, esbsz
      integer, intent(inout) :: errind, isn, is(*), esn, es(*)
    end subroutine

    ! SET INVISIBILITY FILTER. Says which primitives are left out of the picture on a
    ! workstation, by the names that ADD NAMES TO SET has given them. At first none is.
    subroutine psivft(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE INVISIBILITY FILTER. Gives the two sets of names that say which primitives are
    ! left out of the picture, each in rising order.
    subroutine pqivft(wkid, isbsz, esbsz, errind, isn, is, esn, es)
      integer, intent(in) :: wkid, isbsz, esbsz
      integer, intent(inout) :: errind, isn, is(*), esn, es(*)
    end subroutine

    ! INQUIRE TEXT FACILITIES. Gives the fonts and the sizes of text that a type of workstation
    ! has. Every font has all three precisions, though most are listed only with the highest.
    subroutine pqtxf(wtype, n, errind, nfpp, font, prec, nchh, minchh, maxchh, nchx, minchx, &
        maxchx, nptxi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nfpp, font, prec, nchh
      real, intent(inout) :: minchh, maxchh
      integer, intent(inout) :: nchx
      real, intent(inout) :: minchx, maxchx
      integer, intent(inout) :: nptxi
    end subroutine

    ! INQUIRE ANNOTATION FACILITIES. Gives the Annotation styles and the heights of annotation
    ! text that a type of workstation has.
    subroutine pqanf(wtype, n, errind, nas, astyle, nchh, minchh, maxchh)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nas, astyle, nchh
      real, intent(inout) :: minchh, maxchh
    end subroutine

    ! INQUIRE TEXT EXTENT. Measures a string without drawing it, so that a program can frame it
    ! or place another after it. It takes the text to be upright, and reads no markup.
    subroutine pqtxx(wtype, font, chxp, chsp, chh, txp, txalh, txalv, chars, errind, txexrx, &
        txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE TEXT EXTENT. Measures a string without drawing it, so that a program can frame it
    ! or place another after it. It takes the text to be upright, and reads no markup. This is
    ! the form of the Fortran 77 subset.
    subroutine pqtxxs(wtype, font, chxp, chsp, chh, txp, txalh, txalv, lstr, chars, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, lstr
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE POLYLINE FACILITIES. Gives the Linetypes and the widths of lines that a type of
    ! workstation has.
    subroutine pqplf(wtype, n, errind, nlt, lt, nlw, nomlw, rlwmin, rlwmax, nppli)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nlt, lt, nlw
      real, intent(inout) :: nomlw, rlwmin, rlwmax
      integer, intent(inout) :: nppli
    end subroutine

    ! INQUIRE POLYMARKER FACILITIES. Gives the Marker types and the sizes of markers that a type
    ! of workstation has.
    subroutine pqpmf(wtype, n, errind, nmt, mt, nms, nomms, rmsmin, rmsmax, nppmi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nmt, mt, nms
      real, intent(inout) :: nomms, rmsmin, rmsmax
      integer, intent(inout) :: nppmi
    end subroutine

    ! INQUIRE EDGE FACILITIES. Gives the edgetypes and the widths of edges that a type of
    ! workstation has. They are the same as for lines.
    subroutine pqedf(wtype, n, errind, nedt, edt, new, nomew, rewmin, rewmax, npedi)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, nedt, edt, new
      real, intent(inout) :: nomew, rewmin, rewmax
      integer, intent(inout) :: npedi
    end subroutine

    ! INQUIRE INTERIOR FACILITIES. Gives the interior styles and the hatch styles that a type of
    ! workstation has. The hatches are 1 to 6, and -1 to -6 at half the spacing.
    subroutine pqif(wtype, ni, nh, errind, nis, is, nhs, hs, npii)
      integer, intent(in) :: wtype, ni, nh
      integer, intent(inout) :: errind, nis, is, nhs, hs, npii
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES 3. Gives the GDP identifiers that
    ! a type of workstation draws in 3D.
    subroutine pqegd3(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES. Gives the GDP identifiers that a
    ! type of workstation draws in 2D.
    subroutine pqegdp(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE LIST OF AVAILABLE GENERALIZED STRUCTURE ELEMENTS. Gives the GSE identifiers that
    ! have an effect on a type of workstation.
    subroutine pqegse(wtype, n, errind, ol, id)
      integer, intent(in) :: wtype, n
      integer, intent(inout) :: errind, ol, id
    end subroutine

    ! INQUIRE GENERALIZED DRAWING PRIMITIVE 3. Gives the kinds of attributes that a generalized
    ! 3D primitive may be drawn with. Each may take those of polylines, markers, interiors or
    ! edges, as its data record says.
    subroutine pqgdp3(wtype, gdp, errind, nbnd, bndl)
      integer, intent(in) :: wtype, gdp
      integer, intent(inout) :: errind, nbnd, bndl(*)
    end subroutine

    ! INQUIRE GENERALIZED DRAWING PRIMITIVE. Gives the kinds of attributes that a generalized 2D
    ! primitive may be drawn with. Each may take those of polylines, markers, interiors or
    ! edges, as its data record says.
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

    ! SET PICK FILTER. Says which primitives a pick device can find, by the names that ADD NAMES
    ! TO SET has given them. The filter starts empty, so nothing can be picked until it is set.
    subroutine pspkft(wkid, pkdnr, isn, is, esn, es)
      integer, intent(in) :: wkid, pkdnr, isn, is(*), esn, es(*)
    end subroutine

    ! SET LOCATOR MODE. Puts a locator in request, sample or event mode, and turns its echo on
    ! or off. It starts in request mode, with its echo on.
    subroutine pslcm(wkid, lcdnr, mode, esw)
      integer, intent(in) :: wkid, lcdnr, mode, esw
    end subroutine

    ! SET STROKE MODE. Puts a stroke device in request, sample or event mode, and turns its echo
    ! on or off. It starts in request mode, with its echo on.
    subroutine psskm(wkid, skdnr, mode, esw)
      integer, intent(in) :: wkid, skdnr, mode, esw
    end subroutine

    ! SET VALUATOR MODE. Puts a valuator in request, sample or event mode, and turns its echo on
    ! or off. It starts in request mode, with its echo on.
    subroutine psvlm(wkid, vldnr, mode, esw)
      integer, intent(in) :: wkid, vldnr, mode, esw
    end subroutine

    ! SET CHOICE MODE. Puts a choice device in request, sample or event mode, and turns its echo
    ! on or off. It starts in request mode, with its echo on.
    subroutine pschm(wkid, chdnr, mode, esw)
      integer, intent(in) :: wkid, chdnr, mode, esw
    end subroutine

    ! SET PICK MODE. Puts a pick device in request, sample or event mode, and turns its echo on
    ! or off. It starts in request mode, with its echo on.
    subroutine pspkm(wkid, pkdnr, mode, esw)
      integer, intent(in) :: wkid, pkdnr, mode, esw
    end subroutine

    ! SET STRING MODE. Puts a string device in request, sample or event mode, and turns its echo
    ! on or off. It starts in request mode, with its echo on.
    subroutine psstm(wkid, stdnr, mode, esw)
      integer, intent(in) :: wkid, stdnr, mode, esw
    end subroutine

    ! INITIALIZE LOCATOR 3. Sets where a locator starts and how it is shown. A locator gives one
    ! point.
    subroutine pinlc3(wkid, lcdnr, iviewi, ipx, ipy, ipz, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, iviewi
      real, intent(in) :: ipx, ipy, ipz
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE LOCATOR. Sets where a locator starts and how it is shown. A locator gives one
    ! point. This is the 2D form, which leaves what the device has in z as it is.
    subroutine pinlc(wkid, lcdnr, iviewi, ipx, ipy, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, lcdnr, iviewi
      real, intent(in) :: ipx, ipy
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STROKE 3. Sets the first points of a stroke device, how many points it takes,
    ! and how it is shown. A stroke is a list of points.
    subroutine pinsk3(wkid, skdnr, iviewi, n, ipx, ipy, ipz, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, iviewi, n
      real, intent(in) :: ipx(*), ipy(*), ipz(*)
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STROKE. Sets the first points of a stroke device, how many points it takes, and
    ! how it is shown. A stroke is a list of points. This is the 2D form, which leaves what the
    ! device has in z as it is.
    subroutine pinsk(wkid, skdnr, iviewi, n, ipx, ipy, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, skdnr, iviewi, n
      real, intent(in) :: ipx(*), ipy(*)
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE PICK 3. Sets how a pick device highlights what it finds, and the order of the
    ! paths that it gives. A pick finds a primitive.
    subroutine pinpk3(wkid, pkdnr, istat, ippd, pp, pet, evol, ldr, datrec, ppordr)
      integer, intent(in) :: wkid, pkdnr, istat, ippd, pp(*), pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: ppordr
    end subroutine

    ! INITIALIZE PICK. Sets how a pick device highlights what it finds, and the order of the
    ! paths that it gives. A pick finds a primitive. This is the 2D form, which leaves what the
    ! device has in z as it is.
    subroutine pinpk(wkid, pkdnr, istat, ippd, pp, pet, xmin, xmax, ymin, ymax, ldr, datrec, &
        ppordr)
      integer, intent(in) :: wkid, pkdnr, istat, ippd, pp(*), pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
      integer, intent(in) :: ppordr
    end subroutine

    ! INITIALIZE VALUATOR 3. Sets the range and initial value of a valuator, and where its
    ! slider is. A valuator gives one real.
    subroutine pinvl3(wkid, vldnr, ival, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, vldnr
      real, intent(in) :: ival
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE VALUATOR. Sets the range and initial value of a valuator, and where its slider
    ! is. A valuator gives one real. This is the 2D form, which leaves what the device has in z
    ! as it is.
    subroutine pinvl(wkid, vldnr, ival, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, vldnr
      real, intent(in) :: ival
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE CHOICE 3. Sets the alternatives of a choice device, such as the labels of a
    ! menu, and where it is shown. A choice gives the number of one alternative.
    subroutine pinch3(wkid, chdnr, istat, ichnr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, istat, ichnr, pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE CHOICE. Sets the alternatives of a choice device, such as the labels of a menu,
    ! and where it is shown. A choice gives the number of one alternative. This is the 2D form,
    ! which leaves what the device has in z as it is.
    subroutine pinch(wkid, chdnr, istat, ichnr, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, istat, ichnr, pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STRING 3. Sets the initial text of a string device, how long the text may be,
    ! and where its field is.
    subroutine pinst3(wkid, stdnr, lstr, istr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, lstr
      character(*), intent(in) :: istr
      integer, intent(in) :: pet
      real, intent(in) :: evol(6)
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INITIALIZE STRING. Sets the initial text of a string device, how long the text may be, and
    ! where its field is. This is the 2D form, which leaves what the device has in z as it is.
    subroutine pinst(wkid, stdnr, lstr, istr, pet, xmin, xmax, ymin, ymax, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, lstr
      character(*), intent(in) :: istr
      integer, intent(in) :: pet
      real, intent(in) :: xmin, xmax, ymin, ymax
      integer, intent(in) :: ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! REQUEST LOCATOR 3. Waits for the operator to click on a point.
    subroutine prqlc3(wkid, lcdnr, stat, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: stat, viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! REQUEST LOCATOR. Waits for the operator to click on a point. It gives x and y only.
    subroutine prqlc(wkid, lcdnr, stat, viewi, px, py)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: stat, viewi
      real, intent(inout) :: px, py
    end subroutine

    ! REQUEST STROKE 3. Waits for the operator to draw a list of points.
    subroutine prqsk3(wkid, skdnr, n, stat, viewi, np, pxa, pya, pza)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: stat, viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! REQUEST STROKE. Waits for the operator to draw a list of points. It gives x and y only.
    subroutine prqsk(wkid, skdnr, n, stat, viewi, np, pxa, pya)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: stat, viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! REQUEST VALUATOR. Waits for the operator to set a slider.
    subroutine prqvl(wkid, vldnr, stat, val)
      integer, intent(in) :: wkid, vldnr
      integer, intent(inout) :: stat
      real, intent(inout) :: val
    end subroutine

    ! REQUEST CHOICE. Waits for the operator to choose an alternative, as from a menu.
    subroutine prqch(wkid, chdnr, stat, chnr)
      integer, intent(in) :: wkid, chdnr
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! REQUEST PICK. Waits for the operator to click on a primitive, and gives the path to it.
    subroutine prqpk(wkid, pkdnr, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr, ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! REQUEST STRING. Waits for the operator to type a line of text.
    subroutine prqst(wkid, stdnr, stat, lostr, str)
      integer, intent(in) :: wkid, stdnr
      integer, intent(inout) :: stat, lostr
      character(*), intent(inout) :: str
    end subroutine

    ! SAMPLE LOCATOR 3. Gives the point that a locator is at now, without waiting. The device
    ! must be in sample mode.
    subroutine psmlc3(wkid, lcdnr, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! SAMPLE LOCATOR. Gives the point that a locator is at now, without waiting. The device must
    ! be in sample mode. It gives x and y only.
    subroutine psmlc(wkid, lcdnr, viewi, px, py)
      integer, intent(in) :: wkid, lcdnr
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py
    end subroutine

    ! SAMPLE STROKE 3. Gives the points that a stroke device holds now, without waiting. The
    ! device must be in sample mode.
    subroutine psmsk3(wkid, skdnr, n, viewi, np, pxa, pya, pza)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! SAMPLE STROKE. Gives the points that a stroke device holds now, without waiting. The
    ! device must be in sample mode. It gives x and y only.
    subroutine psmsk(wkid, skdnr, n, viewi, np, pxa, pya)
      integer, intent(in) :: wkid, skdnr, n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! SAMPLE VALUATOR. Gives the value that a valuator has now, without waiting. The device must
    ! be in sample mode.
    subroutine psmvl(wkid, vldnr, val)
      integer, intent(in) :: wkid, vldnr
      real, intent(inout) :: val
    end subroutine

    ! SAMPLE CHOICE. Gives the alternative that a choice device has now, without waiting. The
    ! device must be in sample mode.
    subroutine psmch(wkid, chdnr, stat, chnr)
      integer, intent(in) :: wkid, chdnr
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! SAMPLE PICK. Gives the path to the primitive that the pointer is over now, without
    ! waiting. The device must be in sample mode.
    subroutine psmpk(wkid, pkdnr, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr, ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! SAMPLE STRING. Gives the text that a string device holds now, without waiting. The device
    ! must be in sample mode.
    subroutine psmst(wkid, stdnr, lostr, str)
      integer, intent(in) :: wkid, stdnr
      integer, intent(inout) :: lostr
      character(*), intent(inout) :: str
    end subroutine

    ! AWAIT EVENT. Takes the oldest event from the queue, after waiting for one if need be, and
    ! says which device it came from. The GET function of that class then gives its value.
    subroutine pwait(tout, wkid, icl, idnr)
      real, intent(in) :: tout
      integer, intent(inout) :: wkid, icl, idnr
    end subroutine

    ! FLUSH DEVICE EVENTS. Throws away the events of one device that are in the queue.
    subroutine pflush(wkid, icl, idnr)
      integer, intent(in) :: wkid, icl, idnr
    end subroutine

    ! GET LOCATOR 3. Gives the point of the current event, which AWAIT EVENT has just reported
    ! as coming from a locator.
    subroutine pgtlc3(viewi, px, py, pz)
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! GET LOCATOR. Gives the point of the current event, which AWAIT EVENT has just reported as
    ! coming from a locator. It gives x and y only.
    subroutine pgtlc(viewi, px, py)
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py
    end subroutine

    ! GET STROKE 3. Gives the points of the current event, which AWAIT EVENT has just reported
    ! as coming from a stroke device.
    subroutine pgtsk3(n, viewi, np, pxa, pya, pza)
      integer, intent(in) :: n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! GET STROKE. Gives the points of the current event, which AWAIT EVENT has just reported as
    ! coming from a stroke device. It gives x and y only.
    subroutine pgtsk(n, viewi, np, pxa, pya)
      integer, intent(in) :: n
      integer, intent(inout) :: viewi, np
      real, intent(inout) :: pxa(*), pya(*)
    end subroutine

    ! GET VALUATOR. Gives the value of the current event, which AWAIT EVENT has just reported as
    ! coming from a valuator.
    subroutine pgtvl(val)
      real, intent(inout) :: val
    end subroutine

    ! GET CHOICE. Gives the alternative of the current event, which AWAIT EVENT has just
    ! reported as coming from a choice device.
    subroutine pgtch(stat, chnr)
      integer, intent(inout) :: stat, chnr
    end subroutine

    ! GET PICK. Gives the path of the current event, which AWAIT EVENT has just reported as
    ! coming from a pick device.
    subroutine pgtpk(ippd, stat, ppd, pp)
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! GET STRING. Gives the text of the current event, which AWAIT EVENT has just reported as
    ! coming from a string device.
    subroutine pgtst(lostr, str)
      integer, intent(inout) :: lostr
      character(*), intent(inout) :: str
    end subroutine

    ! INQUIRE MORE SIMULTANEOUS EVENTS. Says whether the next event in the queue came from the
    ! same action as the current one, as when one click works both a locator and a pick.
    subroutine pqsim(errind, flag)
      integer, intent(inout) :: errind, flag
    end subroutine

    ! INQUIRE INPUT QUEUE OVERFLOW. Gives the device whose event did not fit in the queue.
    ! Asking forgets it.
    subroutine pqiqov(errind, wkid, icl, idn)
      integer, intent(inout) :: errind, wkid, icl, idn
    end subroutine

    ! INQUIRE LOCATOR DEVICE STATE 3. Gives the mode of a locator, and what it was initialised
    ! with.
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

    ! INQUIRE LOCATOR DEVICE STATE. Gives the mode of a locator, and what it was initialised
    ! with. This is the 2D form, which leaves out z.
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

    ! INQUIRE STROKE DEVICE STATE 3. Gives the mode of a stroke device, and what it was
    ! initialised with.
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

    ! INQUIRE STROKE DEVICE STATE. Gives the mode of a stroke device, and what it was
    ! initialised with. This is the 2D form, which leaves out z.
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

    ! INQUIRE VALUATOR DEVICE STATE 3. Gives the mode of a valuator, and what it was initialised
    ! with.
    subroutine pqvls3(wkid, vldnr, mldr, errind, mode, esw, ival, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, vldnr, mldr
      integer, intent(inout) :: errind, mode, esw
      real, intent(inout) :: ival
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE VALUATOR DEVICE STATE. Gives the mode of a valuator, and what it was initialised
    ! with. This is the 2D form, which leaves out z.
    subroutine pqvls(wkid, vldnr, mldr, errind, mode, esw, ival, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, vldnr, mldr
      integer, intent(inout) :: errind, mode, esw
      real, intent(inout) :: ival
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE CHOICE DEVICE STATE 3. Gives the mode of a choice device, and what it was
    ! initialised with.
    subroutine pqchs3(wkid, chdnr, mldr, errind, mode, esw, istat, ichnr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, mldr
      integer, intent(inout) :: errind, mode, esw, istat, ichnr, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE CHOICE DEVICE STATE. Gives the mode of a choice device, and what it was
    ! initialised with. This is the 2D form, which leaves out z.
    subroutine pqchs(wkid, chdnr, mldr, errind, mode, esw, istat, ichnr, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, chdnr, mldr
      integer, intent(inout) :: errind, mode, esw, istat, ichnr, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PICK DEVICE STATE 3. Gives the mode of a pick device, and what it was initialised
    ! with. It also gives the pick filter.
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

    ! INQUIRE PICK DEVICE STATE. Gives the mode of a pick device, and what it was initialised
    ! with. It also gives the pick filter. This is the 2D form, which leaves out z.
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

    ! INQUIRE STRING DEVICE STATE 3. Gives the mode of a string device, and what it was
    ! initialised with.
    subroutine pqsts3(wkid, stdnr, mldr, errind, mode, esw, lostr, istr, pet, evol, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, mldr
      integer, intent(inout) :: errind, mode, esw, lostr
      character(*), intent(inout) :: istr
      integer, intent(inout) :: pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE STRING DEVICE STATE. Gives the mode of a string device, and what it was
    ! initialised with. This is the 2D form, which leaves out z.
    subroutine pqsts(wkid, stdnr, mldr, errind, mode, esw, lostr, istr, pet, earea, ldr, datrec)
      integer, intent(in) :: wkid, stdnr, mldr
      integer, intent(inout) :: errind, mode, esw, lostr
      character(*), intent(inout) :: istr
      integer, intent(inout) :: pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE NUMBER OF AVAILABLE LOGICAL INPUT DEVICES. Gives how many input devices of each
    ! class a type of workstation has. They are numbered from 1.
    subroutine pqli(wtype, errind, nlcd, nskd, nvld, nchd, npkd, nstd)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, nlcd, nskd, nvld, nchd, npkd, nstd
    end subroutine

    ! INQUIRE DEFAULT LOCATOR DEVICE DATA 3. Gives the echo types of a locator, and what it has
    ! until it is initialised.
    subroutine pqdlc3(wtype, devno, n, mldr, errind, dpx, dpy, dpz, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dpx, dpy, dpz
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT LOCATOR DEVICE DATA. Gives the echo types of a locator, and what it has
    ! until it is initialised. This is the 2D form, which leaves out z.
    subroutine pqdlc(wtype, devno, n, mldr, errind, dpx, dpy, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dpx, dpy
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STROKE DEVICE DATA 3. Gives the echo types of a stroke device, and what it
    ! has until it is initialised. Its buffer starts with room for 64 points.
    subroutine pqdsk3(wtype, devno, n, mldr, errind, mbuff, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STROKE DEVICE DATA. Gives the echo types of a stroke device, and what it
    ! has until it is initialised. Its buffer starts with room for 64 points. This is the 2D
    ! form, which leaves out z.
    subroutine pqdsk(wtype, devno, n, mldr, errind, mbuff, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT VALUATOR DEVICE DATA 3. Gives the echo types of a valuator, and what it
    ! has until it is initialised. Its range starts as 0 to 1.
    subroutine pqdvl3(wtype, devno, n, mldr, errind, dval, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dval
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT VALUATOR DEVICE DATA. Gives the echo types of a valuator, and what it has
    ! until it is initialised. Its range starts as 0 to 1. This is the 2D form, which leaves out
    ! z.
    subroutine pqdvl(wtype, devno, n, mldr, errind, dval, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind
      real, intent(inout) :: dval
      integer, intent(inout) :: ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT CHOICE DEVICE DATA 3. Gives the echo types of a choice device, and what it
    ! has until it is initialised.
    subroutine pqdch3(wtype, devno, n, mldr, errind, malt, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, malt, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT CHOICE DEVICE DATA. Gives the echo types of a choice device, and what it
    ! has until it is initialised. This is the 2D form, which leaves out z.
    subroutine pqdch(wtype, devno, n, mldr, errind, malt, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, malt, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT PICK DEVICE DATA 3. Gives the echo types of a pick device, and what it has
    ! until it is initialised.
    subroutine pqdpk3(wtype, devno, n, mldr, errind, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT PICK DEVICE DATA. Gives the echo types of a pick device, and what it has
    ! until it is initialised. This is the 2D form, which leaves out z.
    subroutine pqdpk(wtype, devno, n, mldr, errind, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STRING DEVICE DATA 3. Gives the echo types of a string device, and what it
    ! has until it is initialised. Its buffer starts with room for 72 bytes.
    subroutine pqdst3(wtype, devno, n, mldr, errind, mbuff, ol, pet, evol, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: evol(6)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEFAULT STRING DEVICE DATA. Gives the echo types of a string device, and what it
    ! has until it is initialised. Its buffer starts with room for 72 bytes. This is the 2D
    ! form, which leaves out z.
    subroutine pqdst(wtype, devno, n, mldr, errind, mbuff, ol, pet, earea, ldr, datrec)
      integer, intent(in) :: wtype, devno, n, mldr
      integer, intent(inout) :: errind, mbuff, ol, pet
      real, intent(inout) :: earea(4)
      integer, intent(inout) :: ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! SET X WINDOW. Has a workstation draw in a window or pixmap of the application's, such as a
    ! Motif drawing area. Call it before OPEN WORKSTATION.
    subroutine pxset_xwin_id(wkid, window)
      integer, intent(in) :: wkid, window
    end subroutine

    ! INQUIRE X WINDOW. Gives the X window that a workstation draws in.
    subroutine pxinq_xwin_id(wkid, errind, window)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind, window
    end subroutine

    ! INQUIRE WINDOW PARAMETERS. Gives the depth, visual and colour map with which to create an
    ! X window for a workstation.
    subroutine pxinq_window_params(wkid, wtype, errind, depth, visual, colmap)
      integer, intent(in) :: wkid, wtype
      integer, intent(inout) :: errind, depth, visual, colmap
    end subroutine

    ! SET PICK FILTER WITHOUT DEVICE. Sets the filter of pick device 1, even on a workstation
    ! that has no input devices, such as a file. PICK WITHOUT INTERACTION then uses it.
    subroutine pxset_pick_filter(wkid, isn, is, esn, es)
      integer, intent(in) :: wkid, isn, is(*), esn, es(*)
    end subroutine

    ! PICK WITHOUT INTERACTION. Finds the primitive at a given place in the picture, as a click
    ! there would. It is for programs that handle the mouse themselves, and works on files too.
    subroutine pxpick(wkid, pkdnr, x, y, ippd, stat, ppd, pp)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*)
    end subroutine

    ! PICK AND LOCATOR WITHOUT INTERACTION. Finds the primitive at a given place in the picture,
    ! and the point on it that is seen there.
    subroutine pxpick_loc(wkid, pkdnr, x, y, ippd, stat, ppd, pp, viewi, px, py, pz)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: ippd
      integer, intent(inout) :: stat, ppd, pp(*), viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! SET PICK METHOD. Chooses whether PICK PATH LIST gives one primitive, as it does at first,
    ! or all that are at the place.
    subroutine pxset_pick_method(wkid, pkdnr, method)
      integer, intent(in) :: wkid, pkdnr, method
    end subroutine

    ! PICK PATH LIST. Finds the primitives at a given place in a window. The first is the one
    ! that a click would pick. If SET PICK METHOD has asked for all, the others that the filter
    ! accepts follow, hidden or not, in the order of traversal.
    subroutine pxpick_path_list(wkid, pkdnr, x, y, mpp, stat, ol, npaths, ixa, pp)
      integer, intent(in) :: wkid, pkdnr
      real, intent(in) :: x, y
      integer, intent(in) :: mpp
      integer, intent(inout) :: stat, ol, npaths, ixa(*), pp(*)
    end subroutine

    ! LOCATOR 3 WITHOUT INTERACTION. Gives the world point at a given place and depth in the
    ! picture, in the view of highest input priority that holds it. It works on files too.
    subroutine pxlocator3(wkid, lcdnr, x, y, z, viewi, px, py, pz)
      integer, intent(in) :: wkid, lcdnr
      real, intent(in) :: x, y, z
      integer, intent(inout) :: viewi
      real, intent(inout) :: px, py, pz
    end subroutine

    ! CREATE WORKSTATION TYPE. Makes a new type of workstation, which is like another until it
    ! is configured. Workstations that are opened with it get its settings.
    subroutine pxcreate_ws_type(base, wtype)
      integer, intent(in) :: base
      integer, intent(inout) :: wtype
    end subroutine

    ! CONFIGURE WORKSTATION TYPE. Gives one setting to a type that the program has made.
    ! Workstations that are open already do not change.
    subroutine pxconf_ws_type(wtype, line)
      integer, intent(in) :: wtype
      character(*), intent(in) :: line
    end subroutine

    ! DESTROY WORKSTATION TYPE. Forgets a type that the program has made. Workstations that were
    ! opened with it stay open.
    subroutine pxdestroy_ws_type(wtype)
      integer, intent(in) :: wtype
    end subroutine

    ! ======== PHIGS PLUS ========

    ! POLYLINE SET 3 WITH COLOUR. Draws several polylines as one element. Their vertices may
    ! have colours.
    subroutine ppls3c(vflag, ctype, ncc, npl, ixa, pxa, pya, pza, vcoli, vcolr)
      integer, intent(in) :: vflag, ctype, ncc, npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: vcoli(*)
      real, intent(in) :: vcolr(*)
    end subroutine

    ! CELL ARRAY 3 PLUS. Fills a parallelogram with a grid of cells, whose colours may be given
    ! directly. It is the way to draw an image.
    subroutine pca3p(cpxa, cpya, cpza, dimx, dimy, cvsc, cvsr, dx, dy, ctype, ncc, colia, colra)
      real, intent(in) :: cpxa(3), cpya(3), cpza(3)
      integer, intent(in) :: dimx, dimy, cvsc, cvsr, dx, dy, ctype, ncc, colia(*)
      real, intent(in) :: colra(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE CURVE 3. Draws a smooth curve that is given by control points and
    ! knots, with the polyline attributes.
    subroutine pbsc3(sord, nka, knots, parl, rtype, ncp, pxa, pya, pza, pwa)
      integer, intent(in) :: sord, nka
      real, intent(in) :: knots(*), parl(2)
      integer, intent(in) :: rtype, ncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE CURVE 3 WITH COLOUR. Draws a B-spline curve whose colour is a second
    ! spline of the same parameter.
    subroutine pbsc3c(sord, nka, knots, parl, rtype, ncp, pxa, pya, pza, pwa, cscldr, cscrec)
      integer, intent(in) :: sord, nka
      real, intent(in) :: knots(*), parl(2)
      integer, intent(in) :: rtype, ncp
      real, intent(in) :: pxa(*), pya(*), pza(*), pwa(*)
      integer, intent(in) :: cscldr
      character(*), intent(in) :: cscrec(*)
    end subroutine

    ! NON-UNIFORM B-SPLINE SURFACE 3. Draws a smooth surface that is given by a grid of control
    ! points, or the part of it that trimming loops keep. It takes the interior and edge
    ! attributes.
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
    ! are further splines of the same parameters.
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

    ! FILL AREA SET 3 WITH DATA. Fills one flat facet, which may have holes. The facet and its
    ! vertices may carry colours, normals and data.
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

    ! FILL AREA SET WITH DATA. Fills one facet in the plane z = 0. It may have holes, and carry
    ! colours, normals and data.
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

    ! TRIANGLE STRIP 3 WITH DATA. Fills a strip of triangles, in which each vertex makes a
    ! triangle with the next two. The triangles and vertices may carry colours, normals and
    ! data.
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

    ! TRIANGLE STRIP WITH DATA. Fills a strip of triangles in the plane z = 0. Each vertex makes
    ! a triangle with the next two.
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

    ! QUADRILATERAL MESH 3 WITH DATA. Fills the cells of a grid of vertices, such as a surface
    ! z(x, y). The cells and vertices may carry colours, normals and data.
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

    ! QUADRILATERAL MESH WITH DATA. Fills the cells of a grid of vertices in the plane z = 0, as
    ! for a map of values in colour.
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

    ! SET OF FILL AREA SETS 3 WITH DATA. Fills many facets that share one list of vertices, such
    ! as the faces of a solid or the elements of a mesh. A facet may have any number of corners,
    ! and holes.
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

    ! SET OF FILL AREA SETS WITH DATA. Fills many facets that share one list of vertices in the
    ! plane z = 0.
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

    ! TRIANGLE SET 3 WITH DATA. Fills triangles that share one list of vertices. The triangles
    ! and vertices may carry colours, normals and data.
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

    ! TRIANGLE SET WITH DATA. Fills triangles that share one list of vertices in the plane z =
    ! 0.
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

    ! SET POLYLINE COLOUR. Sets the colour of later polylines and curves, as an index or
    ! directly.
    subroutine psplc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET POLYMARKER COLOUR. Sets the colour of later markers, as an index or directly.
    subroutine pspmc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT COLOUR. Sets the colour of later text and annotation text, as an index or
    ! directly.
    subroutine pstxc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET INTERIOR COLOUR. Sets the colour of later interiors, as an index or directly.
    subroutine psic(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It
    ! has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbic(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It
    ! has an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's form of PSBIC,
    ! which takes only an index.
    subroutine psbici(coli)
      integer, intent(in) :: coli
    end subroutine

    ! SET EDGE COLOUR. Sets the colour of later edges, as an index or directly.
    subroutine psedc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET FACET CULLING MODE. Leaves out later facets that are seen from the back, or those seen
    ! from the front. At first all are drawn.
    subroutine psfcm(cmode)
      integer, intent(in) :: cmode
    end subroutine

    ! SET FACET DISTINGUISHING MODE. Says whether later facets that are seen from the back have
    ! attributes of their own. At first both sides look alike.
    subroutine psfdm(dmode)
      integer, intent(in) :: dmode
    end subroutine

    ! SET BACK INTERIOR STYLE. Sets the interior style of later facets that are seen from the
    ! back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbis(ints)
      integer, intent(in) :: ints
    end subroutine

    ! SET BACK INTERIOR STYLE. Sets the interior style of later facets that are seen from the
    ! back. It has an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's name
    ! for PSBIS.
    subroutine pbsi(ints)
      integer, intent(in) :: ints
    end subroutine

    ! SET BACK INTERIOR STYLE INDEX. Chooses the pattern or hatch of later facets that are seen
    ! from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbisi(istyli)
      integer, intent(in) :: istyli
    end subroutine

    ! SET BACK INTERIOR INDEX. Chooses the entry of the interior bundle table for later facets
    ! that are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is
    ! on.
    subroutine psbii(bii)
      integer, intent(in) :: bii
    end subroutine

    ! SET POLYLINE SHADING METHOD. Says whether the colours of vertices are interpolated along
    ! later lines. At first they are not.
    subroutine psplsm(plsm)
      integer, intent(in) :: plsm
    end subroutine

    ! SET INTERIOR SHADING METHOD. Says what is interpolated across later facets: nothing,
    ! colours, data or normals. At first each facet has one colour.
    subroutine psism(ism)
      integer, intent(in) :: ism
    end subroutine

    ! SET BACK INTERIOR SHADING METHOD. Says what is interpolated across later facets that are
    ! seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbism(ism)
      integer, intent(in) :: ism
    end subroutine

    ! SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
    ! not lit, and keep their own colour.
    subroutine psrfm(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
    ! not lit, and keep their own colour. OpenPHIGS's name for PSRFM.
    subroutine psrfeq(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET BACK REFLECTANCE MODEL. Says which kinds of light later facets reflect when they are
    ! seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbrfm(rfm)
      integer, intent(in) :: rfm
    end subroutine

    ! SET REFLECTANCE PROPERTIES. Sets how much ambient, diffuse and specular light later
    ! surfaces reflect, and the colour and size of their highlights.
    subroutine psrfp(rptype, ldr, datrec)
      integer, intent(in) :: rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET BACK REFLECTANCE PROPERTIES. Sets how later facets reflect light when they are seen
    ! from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbrfp(rptype, ldr, datrec)
      integer, intent(in) :: rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET LIGHT SOURCE STATE. Switches lights on and off for later surfaces. All start off, and
    ! those in neither list stay as they are.
    subroutine pslss(nacti, actlst, ndeai, dealst)
      integer, intent(in) :: nacti, actlst(*), ndeai, dealst(*)
    end subroutine

    ! SET REFLECTANCE INDEX. Chooses the entry of the reflectance table for later surfaces.
    subroutine psrfi(rfi)
      integer, intent(in) :: rfi
    end subroutine

    ! SET BACK REFLECTANCE INDEX. Chooses the entry of the reflectance table for later facets
    ! that are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is
    ! on.
    subroutine psbrfi(brfi)
      integer, intent(in) :: brfi
    end subroutine

    ! SET DEPTH CUE INDEX. Chooses how later primitives fade with distance.
    subroutine psdci(dci)
      integer, intent(in) :: dci
    end subroutine

    ! SET DATA MAPPING METHOD. Says where the colour of later surfaces comes from, and how the
    ! data values of their vertices or facets are turned into colours.
    subroutine psdmm(dmm, ldr, datrec)
      integer, intent(in) :: dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET BACK DATA MAPPING METHOD. Says where the colour of later facets comes from when they
    ! are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on.
    subroutine psbdmm(dmm, ldr, datrec)
      integer, intent(in) :: dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET RENDERING COLOUR MODEL. Chooses the colour model in which the colours of vertices are
    ! interpolated across later facets. With HSV, for example, blue blends into red through the
    ! hues between them.
    subroutine psrcm(rcolm)
      integer, intent(in) :: rcolm
    end subroutine

    ! SET COLOUR MAPPING INDEX. Chooses the last step in colouring later primitives, which can
    ! replace their shaded colours with others.
    subroutine pscmi(cmi)
      integer, intent(in) :: cmi
    end subroutine

    ! SET DATA MAPPING INDEX. Chooses the entry of the data mapping table for later surfaces.
    subroutine psdmi(dmi)
      integer, intent(in) :: dmi
    end subroutine

    ! SET BACK DATA MAPPING INDEX. Chooses the entry of the data mapping table for later facets
    ! that are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is
    ! on.
    subroutine psbdmi(bdmi)
      integer, intent(in) :: bdmi
    end subroutine

    ! SET CURVE APPROXIMATION CRITERIA. Says how finely later B-spline curves are divided into
    ! straight chords. At first they are drawn to within half a pixel.
    subroutine pscacn(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET CURVE APPROXIMATION CRITERIA. Says how finely later B-spline curves are divided into
    ! straight chords. At first they are drawn to within half a pixel. Digital's name for
    ! PSCACN.
    subroutine pscac(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET SURFACE APPROXIMATION CRITERIA. Says how finely later B-spline surfaces are divided
    ! into facets. At first they are drawn to within half a pixel.
    subroutine pssac(acri, ldr, datrec)
      integer, intent(in) :: acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET PARAMETRIC SURFACE CHARACTERISTICS. Asks for curves to be drawn on later B-spline
    ! surfaces: lines of constant u and v, or contours. At first there are none.
    subroutine pspsc(pscty, ldr, datrec)
      integer, intent(in) :: pscty, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET PARAMETRIC SURFACE INDEX. Chooses the entry of the parametric surface table for later
    ! B-spline surfaces.
    subroutine pspsi(psi)
      integer, intent(in) :: psi
    end subroutine

    ! SET LIGHT SOURCE REPRESENTATION. Defines a light in a workstation's table. It shines on
    ! the surfaces for which SET LIGHT SOURCE STATE has switched it on.
    subroutine pslsr(wkid, lsi, lstyp, ldr, datrec)
      integer, intent(in) :: wkid, lsi, lstyp, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET DEPTH CUE REPRESENTATION. Defines a way for primitives to fade towards a colour with
    ! distance, as in fog. SET DEPTH CUE INDEX chooses it.
    subroutine psdcr(wkid, dci, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, dci, dcmode
      real, intent(in) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET COLOUR MAPPING REPRESENTATION. Defines a mapping from the colours that shading and
    ! depth cueing give to those that are shown. SET COLOUR MAPPING INDEX chooses it.
    subroutine pscmr(wkid, cmi, cmm, ldr, datrec)
      integer, intent(in) :: wkid, cmi, cmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET DATA MAPPING REPRESENTATION. Puts a data mapping in a workstation's table, so that the
    ! colour scale can change without an edit to any structure. SET DATA MAPPING INDEX chooses
    ! it.
    subroutine psdmr(wkid, dmi, dmm, ldr, datrec)
      integer, intent(in) :: wkid, dmi, dmm, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET REFLECTANCE REPRESENTATION. Puts a reflectance model and its properties in a
    ! workstation's table. SET REFLECTANCE INDEX chooses the entry.
    subroutine psrfr(wkid, rfi, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wkid, rfi, rfm, rptype, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET PARAMETRIC SURFACE REPRESENTATION. Puts in a workstation's table how finely B-spline
    ! surfaces are divided, and which curves are drawn on them. SET PARAMETRIC SURFACE INDEX
    ! chooses the entry.
    subroutine pspsr(wkid, psi, acri, ldrac, dareca, pscty, ldrps, darecp)
      integer, intent(in) :: wkid, psi, acri, ldrac
      character(*), intent(in) :: dareca(*)
      integer, intent(in) :: pscty, ldrps
      character(*), intent(in) :: darecp(*)
    end subroutine

    ! SET POLYLINE REPRESENTATION PLUS. Sets a polyline bundle, with a colour that may be
    ! direct, a shading method and a curve approximation. It is the same entry that SET POLYLINE
    ! REPRESENTATION sets.
    subroutine psplp(wkid, pli, ltype, lwidth, ctype, coli, ncc, colr, plsm, acri, ldr, datrec)
      integer, intent(in) :: wkid, pli, ltype
      real, intent(in) :: lwidth
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
      integer, intent(in) :: plsm, acri, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! SET POLYMARKER REPRESENTATION PLUS. Sets a polymarker bundle, with a colour that may be
    ! direct. It is the same entry that SET POLYMARKER REPRESENTATION sets.
    subroutine pspmp(wkid, pmi, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, pmi, mtype
      real, intent(in) :: mszsf
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT REPRESENTATION PLUS. Sets a text bundle, with a colour that may be direct. It is
    ! the same entry that SET TEXT REPRESENTATION sets.
    subroutine pstxrp(wkid, txi, font, prec, chxp, chsp, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, txi, font, prec
      real, intent(in) :: chxp, chsp
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET INTERIOR REPRESENTATION PLUS. Sets an interior bundle, with a colour that may be
    ! direct and a shading method. It is the same entry that SET INTERIOR REPRESENTATION sets.
    subroutine psip(wkid, ii, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wkid, ii, ints, styli, ctype, coli, ncc
      real, intent(in) :: colr(*)
      integer, intent(in) :: ism
    end subroutine

    ! SET EDGE REPRESENTATION PLUS. Sets an edge bundle, with a colour that may be direct. It is
    ! the same entry that SET EDGE REPRESENTATION sets.
    subroutine psedp(wkid, edi, edflag, edtype, ewidth, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, edi, edflag, edtype
      real, intent(in) :: ewidth
      integer, intent(in) :: ctype, coli, ncc
      real, intent(in) :: colr(*)
    end subroutine

    ! SET PATTERN REPRESENTATION PLUS. Sets a pattern whose colours may be direct. It is the
    ! same entry that SET PATTERN REPRESENTATION sets, and its first row is at the top.
    subroutine pspap(wkid, pai, dimx, dimy, isc, isr, dx, dy, ctype, colia, ncc, colra)
      integer, intent(in) :: wkid, pai, dimx, dimy, isc, isr, dx, dy, ctype, colia(*), ncc
      real, intent(in) :: colra(*)
    end subroutine

    ! INQUIRE POLYLINE REPRESENTATION PLUS. Gives an entry of an open workstation's polyline
    ! bundle table, with all that PHIGS PLUS adds to it.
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

    ! INQUIRE POLYMARKER REPRESENTATION PLUS. Gives an entry of an open workstation's polymarker
    ! bundle table, with all that PHIGS PLUS adds to it.
    subroutine pqpmp(wkid, pmi, ccsbsz, rtype, errind, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, pmi, ccsbsz, rtype
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE TEXT REPRESENTATION PLUS. Gives an entry of an open workstation's text bundle
    ! table, with all that PHIGS PLUS adds to it.
    subroutine pqtxp(wkid, txi, ccsbsz, rtype, errind, font, prec, chxp, chsp, ctype, coli, ncc, &
        colr)
      integer, intent(in) :: wkid, txi, ccsbsz, rtype
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE INTERIOR REPRESENTATION PLUS. Gives an entry of an open workstation's interior
    ! bundle table, with all that PHIGS PLUS adds to it.
    subroutine pqip(wkid, ii, ccsbsz, rtype, errind, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wkid, ii, ccsbsz, rtype
      integer, intent(inout) :: errind, ints, styli, ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: ism
    end subroutine

    ! INQUIRE EDGE REPRESENTATION PLUS. Gives an entry of an open workstation's edge bundle
    ! table, with all that PHIGS PLUS adds to it.
    subroutine pqedp(wkid, edi, ccsbsz, rtype, errind, edflag, edtype, ewidth, ctype, coli, ncc, &
        colr)
      integer, intent(in) :: wkid, edi, ccsbsz, rtype
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PATTERN REPRESENTATION PLUS. Gives an entry of an open workstation's pattern
    ! table, with all that PHIGS PLUS adds to it.
    subroutine pqpap(wkid, pai, ccsbsz, rtype, dimx, dimy, errind, dx, dy, ctype, colia, ncc, &
        colra)
      integer, intent(in) :: wkid, pai, ccsbsz, rtype, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, ctype, colia(*), ncc
      real, intent(inout) :: colra(*)
    end subroutine

    ! INQUIRE DATA MAPPING REPRESENTATION. Gives an entry of an open workstation's data mapping
    ! table.
    subroutine pqdmr(wkid, dmi, rtype, mldr, errind, dmm, ldr, datrec)
      integer, intent(in) :: wkid, dmi, rtype, mldr
      integer, intent(inout) :: errind, dmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE REFLECTANCE REPRESENTATION. Gives an entry of an open workstation's reflectance
    ! table.
    subroutine pqrfr(wkid, rfi, rtype, mldr, errind, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wkid, rfi, rtype, mldr
      integer, intent(inout) :: errind, rfm, rptype, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PARAMETRIC SURFACE REPRESENTATION. Gives an entry of an open workstation's
    ! parametric surface table.
    subroutine pqpsr(wkid, psi, rtype, mldrsa, mldrps, errind, acri, ldrsa, darecs, psch, ldrps, &
        darecp)
      integer, intent(in) :: wkid, psi, rtype, mldrsa, mldrps
      integer, intent(inout) :: errind, acri, ldrsa
      character(*), intent(inout) :: darecs(*)
      integer, intent(inout) :: psch, ldrps
      character(*), intent(inout) :: darecp(*)
    end subroutine

    ! INQUIRE LIGHT SOURCE REPRESENTATION. Gives an entry of an open workstation's light source
    ! table.
    subroutine pqlsr(wkid, lsi, rtype, mldr, errind, lstyp, ldr, datrec)
      integer, intent(in) :: wkid, lsi, rtype, mldr
      integer, intent(inout) :: errind, lstyp, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DEPTH CUE REPRESENTATION. Gives an entry of an open workstation's depth cue table.
    subroutine pqdcr(wkid, dci, ccsbsz, rtype, errind, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, &
        ctype, coli, ncc, colr)
      integer, intent(in) :: wkid, dci, ccsbsz, rtype
      integer, intent(inout) :: errind, dcmode
      real, intent(inout) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE COLOUR MAPPING REPRESENTATION. Gives an entry of an open workstation's colour
    ! mapping table.
    subroutine pqcmr(wkid, cmi, rtype, mldr, errind, cmm, ldr, datrec)
      integer, intent(in) :: wkid, cmi, rtype, mldr
      integer, intent(inout) :: errind, cmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED POLYLINE REPRESENTATION PLUS. Gives an entry of the polyline bundle
    ! table as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries
    ! 1 to 7 are predefined.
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

    ! INQUIRE PREDEFINED POLYMARKER REPRESENTATION PLUS. Gives an entry of the polymarker bundle
    ! table as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries
    ! 1 to 7 are predefined.
    subroutine pqppmp(wtype, pmi, ccsbsz, errind, mtype, mszsf, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, pmi, ccsbsz
      integer, intent(inout) :: errind, mtype
      real, intent(inout) :: mszsf
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED TEXT REPRESENTATION PLUS. Gives an entry of the text bundle table as it
    ! is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
    ! predefined.
    subroutine pqptxp(wtype, txi, ccsbsz, errind, font, prec, chxp, chsp, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, txi, ccsbsz
      integer, intent(inout) :: errind, font, prec
      real, intent(inout) :: chxp, chsp
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED INTERIOR REPRESENTATION PLUS. Gives an entry of the interior bundle
    ! table as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries
    ! 1 to 7 are predefined.
    subroutine pqpip(wtype, ii, ccsbsz, errind, ints, styli, ctype, coli, ncc, colr, ism)
      integer, intent(in) :: wtype, ii, ccsbsz
      integer, intent(inout) :: errind, ints, styli, ctype, coli, ncc
      real, intent(inout) :: colr(*)
      integer, intent(inout) :: ism
    end subroutine

    ! INQUIRE PREDEFINED EDGE REPRESENTATION PLUS. Gives an entry of the edge bundle table as it
    ! is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
    ! predefined.
    subroutine pqpedp(wtype, edi, ccsbsz, errind, edflag, edtype, ewidth, ctype, coli, ncc, colr)
      integer, intent(in) :: wtype, edi, ccsbsz
      integer, intent(inout) :: errind, edflag, edtype
      real, intent(inout) :: ewidth
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED PATTERN REPRESENTATION PLUS. Gives an entry of the pattern table as it
    ! is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 16 are
    ! predefined.
    subroutine pqppap(wtype, pai, ccsbsz, dimx, dimy, errind, dx, dy, ctype, colia, ncc, colra)
      integer, intent(in) :: wtype, pai, ccsbsz, dimx, dimy
      integer, intent(inout) :: errind, dx, dy, ctype, colia(*), ncc
      real, intent(inout) :: colra(*)
    end subroutine

    ! INQUIRE PREDEFINED DATA MAPPING REPRESENTATION. Gives an entry of the data mapping table
    ! as it is when a workstation is opened. Entry 1 is predefined, and ignores data.
    subroutine pqpdmr(wtype, dmi, mldr, errind, dmm, ldr, datrec)
      integer, intent(in) :: wtype, dmi, mldr
      integer, intent(inout) :: errind, dmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED REFLECTANCE REPRESENTATION. Gives an entry of the reflectance table as
    ! it is when a workstation is opened. Entries 1 to 4 are predefined with models 1 to 4, and
    ! the last has a specular exponent of 20.
    subroutine pqprfr(wtype, rfi, mldr, errind, rfm, rptype, ldr, datrec)
      integer, intent(in) :: wtype, rfi, mldr
      integer, intent(inout) :: errind, rfm, rptype, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED PARAMETRIC SURFACE REPRESENTATION. Gives an entry of the parametric
    ! surface table as it is when a workstation is opened. Entry 1 is predefined, with type 1 of
    ! each.
    subroutine pqppsr(wtype, psi, mldrsa, mldrps, errind, acri, ldrsa, darecs, psch, ldrps, &
        darecp)
      integer, intent(in) :: wtype, psi, mldrsa, mldrps
      integer, intent(inout) :: errind, acri, ldrsa
      character(*), intent(inout) :: darecs(*)
      integer, intent(inout) :: psch, ldrps
      character(*), intent(inout) :: darecp(*)
    end subroutine

    ! INQUIRE PREDEFINED LIGHT SOURCE REPRESENTATION. Gives an entry of the light source table
    ! as it is when a workstation is opened. Entry 1 is ambient, and entry 2 shines along -z.
    subroutine pqplsr(wtype, lsi, mldr, errind, lstyp, ldr, datrec)
      integer, intent(in) :: wtype, lsi, mldr
      integer, intent(inout) :: errind, lstyp, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE PREDEFINED DEPTH CUE REPRESENTATION. Gives an entry of the depth cue table as it
    ! is when a workstation is opened. Entry 0 fades nothing, and entry 1 fades to colour 0 at
    ! the back of the view volume.
    subroutine pqpdcr(wtype, dci, ccsbsz, errind, dcmode, dqmin, dqmax, dcsfmi, dcsfmx, ctype, &
        coli, ncc, colr)
      integer, intent(in) :: wtype, dci, ccsbsz
      integer, intent(inout) :: errind, dcmode
      real, intent(inout) :: dqmin, dqmax, dcsfmi, dcsfmx
      integer, intent(inout) :: ctype, coli, ncc
      real, intent(inout) :: colr(*)
    end subroutine

    ! INQUIRE PREDEFINED COLOUR MAPPING REPRESENTATION. Gives an entry of the colour mapping
    ! table as it is when a workstation is opened. Entry 1 is predefined, and changes no colour.
    subroutine pqpcmr(wtype, cmi, mldr, errind, cmm, ldr, datrec)
      integer, intent(in) :: wtype, cmi, mldr
      integer, intent(inout) :: errind, cmm, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE LIST OF DATA MAPPING INDICES. Gives the indices at which a workstation's data
    ! mapping table has entries, in rising order.
    subroutine pqedmi(wkid, n, errind, ol, dmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, dmi
    end subroutine

    ! INQUIRE LIST OF REFLECTANCE INDICES. Gives the indices at which a workstation's
    ! reflectance table has entries, in rising order.
    subroutine pqerfi(wkid, n, errind, ol, rfi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, rfi
    end subroutine

    ! INQUIRE LIST OF PARAMETRIC SURFACE INDICES. Gives the indices at which a workstation's
    ! parametric surface table has entries, in rising order.
    subroutine pqepsi(wkid, n, errind, ol, psi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, psi
    end subroutine

    ! INQUIRE LIST OF LIGHT SOURCE INDICES. Gives the indices at which a workstation's light
    ! source table has entries, in rising order.
    subroutine pqelsi(wkid, n, errind, ol, lsi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, lsi
    end subroutine

    ! INQUIRE LIST OF DEPTH CUE INDICES. Gives the indices at which a workstation's depth cue
    ! table has entries, in rising order.
    subroutine pqedci(wkid, n, errind, ol, dci)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, dci
    end subroutine

    ! INQUIRE LIST OF COLOUR MAPPING INDICES. Gives the indices at which a workstation's colour
    ! mapping table has entries, in rising order.
    subroutine pqecmi(wkid, n, errind, ol, cmi)
      integer, intent(in) :: wkid, n
      integer, intent(inout) :: errind, ol, cmi
    end subroutine

    ! INQUIRE COLOUR MAPPING STATE. Gives how many colours an open workstation has for a colour
    ! mapping method. There are 16,777,216 true colours, or 256 on a grey workstation, and a
    ! list of pseudo colours may have 65,536.
    subroutine pqcms(wkid, cmm, mldr, errind, ldr, datrec)
      integer, intent(in) :: wkid, cmm, mldr
      integer, intent(inout) :: errind, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE DIRECT COLOUR MODEL FACILITIES. Gives the models in which direct colours may be
    ! given: RGB (1), CIELUV (2), HSV (3), HLS (4) and RGBA (-1).
    subroutine pqdcmf(wtype, nrdcm, errind, ndcm, dcm)
      integer, intent(in) :: wtype, nrdcm
      integer, intent(inout) :: errind, ndcm, dcm
    end subroutine

    ! INQUIRE RENDERING COLOUR MODEL FACILITIES. Gives the models in which colours can be
    ! interpolated: RGB (1), CIELUV (2), HSV (3) and HLS (4).
    subroutine pqrcmf(wtype, nrrcm, errind, nrcm, rcm)
      integer, intent(in) :: wtype, nrrcm
      integer, intent(inout) :: errind, nrcm, rcm
    end subroutine

    ! INQUIRE DYNAMICS OF WORKSTATION PLUS. Says what it takes to show a change to each table of
    ! PHIGS PLUS. The answer is always that it can be shown at once, with no regeneration.
    subroutine pqdcwp(wtype, errind, dmr, rfr, psr, lsr, dcr, cmr)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, dmr, rfr, psr, lsr, dcr, cmr
    end subroutine

    ! INQUIRE POLYLINE FACILITIES PLUS. Gives the linetypes, linewidths and polyline shading
    ! methods that a type of workstation has.
    subroutine pqplfp(wtype, n, nrsm, errind, nlt, lt, nlw, nomlw, rlwmin, rlwmax, nsm, sm, &
        nppli)
      integer, intent(in) :: wtype, n, nrsm
      integer, intent(inout) :: errind, nlt, lt, nlw
      real, intent(inout) :: nomlw, rlwmin, rlwmax
      integer, intent(inout) :: nsm, sm, nppli
    end subroutine

    ! INQUIRE INTERIOR FACILITIES PLUS. Gives the interior styles, hatch styles and interior
    ! shading methods that a type of workstation has.
    subroutine pqifp(wtype, ni, nh, nrsm, errind, nis, is, nhs, hs, nsm, sm, npfai)
      integer, intent(in) :: wtype, ni, nh, nrsm
      integer, intent(inout) :: errind, nis, is, nhs, hs, nsm, sm, npfai
    end subroutine

    ! INQUIRE DATA MAPPING FACILITIES. Gives the data mapping methods, which are 1 to 5, and the
    ! number of predefined data mappings.
    subroutine pqdmf(wtype, nrdm, errind, ndm, dm, nprdai)
      integer, intent(in) :: wtype, nrdm
      integer, intent(inout) :: errind, ndm, dm, nprdai
    end subroutine

    ! INQUIRE REFLECTANCE FACILITIES. Gives the reflectance models, which are 1 to 4, the one
    ! type of reflectance properties, and the number of predefined entries.
    subroutine pqrff(wtype, nrrfm, nrrpt, errind, nrfm, rfm, nrpt, rptype, nprfi)
      integer, intent(in) :: wtype, nrrfm, nrrpt
      integer, intent(inout) :: errind, nrfm, rfm, nrpt, rptype, nprfi
    end subroutine

    ! INQUIRE CURVE FACILITIES. Gives the highest order of a B-spline curve, and the types of
    ! approximation criteria for one, which are 1 to 11.
    subroutine pqcvf(wtype, nrcact, errind, mnubsc, ncact, cact)
      integer, intent(in) :: wtype, nrcact
      integer, intent(inout) :: errind, mnubsc, ncact, cact
    end subroutine

    ! INQUIRE B-SPLINE SURFACE FACILITIES. Gives the highest order of a B-spline surface, and
    ! the types of approximation criteria for one, which are 1 to 11.
    subroutine pqbssf(wtype, nrsact, errind, mnubss, ncast, cast)
      integer, intent(in) :: wtype, nrsact
      integer, intent(inout) :: errind, mnubss, ncast, cast
    end subroutine

    ! INQUIRE TRIMMING CURVE FACILITIES. Gives the highest order of a trimming curve, and the
    ! types of approximation criteria for one, which are 1 to 11.
    subroutine pqtcf(wtype, nrtact, errind, mnubtc, ntact, tact)
      integer, intent(in) :: wtype, nrtact
      integer, intent(inout) :: errind, mnubtc, ntact, tact
    end subroutine

    ! INQUIRE PARAMETRIC SURFACE FACILITIES. Gives the types of curves that can be drawn on
    ! B-spline surfaces, which are 1 to 5, and the number of predefined entries.
    subroutine pqpsf(wtype, nrpsc, errind, npsc, pscty, nppsi)
      integer, intent(in) :: wtype, nrpsc
      integer, intent(inout) :: errind, npsc, pscty, nppsi
    end subroutine

    ! INQUIRE LIGHT SOURCE FACILITIES. Gives the types of light, which are 1 to 4, how many
    ! lights may be on at once, and how many are predefined.
    subroutine pqlsf(wtype, nrls, errind, nlstyp, lstyp, msnals, nplsi)
      integer, intent(in) :: wtype, nrls
      integer, intent(inout) :: errind, nlstyp, lstyp, msnals, nplsi
    end subroutine

    ! INQUIRE DEPTH CUE FACILITIES. Gives the number of predefined depth cues, which counts
    ! entry 0.
    subroutine pqdcf(wtype, errind, npdci)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, npdci
    end subroutine

    ! INQUIRE COLOUR MAPPING FACILITIES. Gives the colour mapping methods, which are 1 to 3.
    subroutine pqcmf(wtype, nrcm, errind, ncmtyp, cmtyp, npcmi)
      integer, intent(in) :: wtype, nrcm
      integer, intent(inout) :: errind, ncmtyp, cmtyp, npcmi
    end subroutine

    ! INQUIRE COLOUR MAPPING METHOD FACILITIES. Gives how many colours a type of workstation has
    ! for a colour mapping method. There are 16,777,216 true colours, or 256 on a grey
    ! workstation, and a list of pseudo colours may have 65,536.
    subroutine pqcmmf(wtype, cmm, mldr, errind, ldr, datrec)
      integer, intent(in) :: wtype, cmm, mldr
      integer, intent(inout) :: errind, ldr
      character(*), intent(inout) :: datrec(*)
    end subroutine

    ! INQUIRE WORKSTATION STATE TABLE LENGTHS PLUS. Gives the most entries that each table of
    ! PHIGS PLUS can have, which is 4096. The limit is on their number, and an index may be
    ! larger.
    subroutine pqwslp(wtype, errind, mdmte, mrfte, mpste, mlste, mdcte, mcmte)
      integer, intent(in) :: wtype
      integer, intent(inout) :: errind, mdmte, mrfte, mpste, mlste, mdcte, mcmte
    end subroutine

    ! SET VIEW TABLE ENTRY. Sets some fields of a view and keeps the others. It can also set
    ! view 0, and say where the eye is for lighting.
    subroutine pxsvwe(wkid, viewi, mask, clipfl, vwcplm, vwormt, orhint, vwmpmt, mphint, eyemth, &
        eye)
      integer, intent(in) :: wkid, viewi, mask, clipfl
      real, intent(in) :: vwcplm(6), vwormt(4,4)
      integer, intent(in) :: orhint
      real, intent(in) :: vwmpmt(4,4)
      integer, intent(in) :: mphint, eyemth
      real, intent(in) :: eye(3)
    end subroutine

    ! INQUIRE VIEW TABLE ENTRY. Gives some fields of a view, as the program last set them.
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
    ! with hints that say what kind of matrix it is. The hints are kept for inquiries, and
    ! drawing never relies on them.
    subroutine pxslmh(xfrmt, ctype, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(in) :: ctype, hints
    end subroutine

    ! SET GLOBAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET GLOBAL TRANSFORMATION 3,
    ! with hints that say what kind of matrix it is. The hints are kept for inquiries, and
    ! drawing never relies on them.
    subroutine pxsgmh(xfrmt, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(in) :: hints
    end subroutine

    ! INQUIRE TRANSFORMATION HINTS. Gives the hints that a local or global transformation
    ! element was made with. One that was made without them has none.
    subroutine pxqmh(strid, elenum, errind, hints)
      integer, intent(in) :: strid, elenum
      integer, intent(inout) :: errind, hints
    end subroutine

    ! CLASSIFY MATRIX. Works out what kind of transformation a matrix is, as a sum of hints.
    subroutine pxclm(xfrmt, errind, hints)
      real, intent(in) :: xfrmt(4,4)
      integer, intent(inout) :: errind, hints
    end subroutine

    ! PACK TRIMMING CURVE. Adds one curve to a record of the loops that trim a B-spline surface.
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

    ! PACK COLOUR SPLINE CURVE. Makes the record of a spline that gives the colour along a
    ! B-spline curve.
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

    ! PACK COLOUR SPLINE SURFACE. Makes the record of a spline that gives the colour over a
    ! B-spline surface.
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

    ! PACK DATA SPLINE SURFACE. Adds one spline to a record of the data values over a B-spline
    ! surface.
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

    ! UNPACK TRIMMING CURVE. Gives one curve from a record of trimming loops, and how many loops
    ! and curves the record has.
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

    ! UNPACK COLOUR SPLINE CURVE. Gives back the spline that PACK COLOUR SPLINE CURVE put in a
    ! record.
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

    ! UNPACK COLOUR SPLINE SURFACE. Gives back the spline that PACK COLOUR SPLINE SURFACE put in
    ! a record.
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

    ! UNPACK DATA SPLINE SURFACE. Gives back one of the splines that PACK DATA SPLINE SURFACE
    ! put in a record.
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

    ! SET USER FUNCTION. Gives a number to a function of the program, so that an element can
    ! have it called during drawing.
    subroutine pxsuf(fctno, usrfct)
      integer, intent(in) :: fctno
      external :: usrfct
    end subroutine

    ! SET USER FUNCTION CALL. Makes an element that calls a function of the program each time
    ! that it is drawn. A number with no function is passed over.
    subroutine pxsufc(fctno)
      integer, intent(in) :: fctno
    end subroutine

    ! SET TRANSPARENCY. Lets what lies behind later primitives show through them.
    subroutine pxstra(coeff)
      real, intent(in) :: coeff
    end subroutine

    ! SET ALPHA CHANNEL. Sets the opacity of later primitives. It is the attribute of SET
    ! TRANSPARENCY, counted the other way.
    subroutine psalch(alpha)
      real, intent(in) :: alpha
    end subroutine

    ! SET Z-BUFFER SHIFT. Makes the depth buffer take later primitives to be nearer than they
    ! are, so that they show on a surface that they lie in.
    subroutine pxszbs(shift)
      integer, intent(in) :: shift
    end subroutine

    ! SET Z-BUFFER EDGE SHIFT. Makes the depth buffer take the edges of later areas to be nearer
    ! than they are.
    subroutine pxszes(shift)
      integer, intent(in) :: shift
    end subroutine

    ! SET LINE SHAPE. Chooses how the corners and ends of later polylines and curves look, which
    ! shows on wide lines. Both start as round.
    subroutine pxslsh(join, cap)
      integer, intent(in) :: join, cap
    end subroutine

    ! SET ANTIALIASING IDENTIFIER. Chooses which kinds of later primitive are smoothed while the
    ! workstation's antialiasing mode is on. At first all are.
    subroutine pxsaai(ai)
      integer, intent(in) :: ai
    end subroutine

    ! NO OPERATION. Makes an element that does nothing. It holds a place in a structure, for an
    ! element that will replace it.
    subroutine pxnoop(length)
      integer, intent(in) :: length
    end subroutine

    ! SET HIGHLIGHT COLOUR. Sets the colour that later primitives take if the highlighting
    ! filter accepts them. It starts as orange.
    subroutine pxshlc(ctype, ncc, coli, colr)
      integer, intent(in) :: ctype, ncc, coli
      real, intent(in) :: colr(*)
    end subroutine

    ! SET TEXT MARKUP. Turns on or off the markup for superscripts, subscripts and Greek letters
    ! in later text and annotation text. It starts off.
    subroutine pxstxm(markup)
      integer, intent(in) :: markup
    end subroutine

    ! SET CELL ARRAY ALIGNMENT. Has later cell arrays drawn with one pixel for each cell, as
    ! icons are, and says which part of each is put at its corner P. With both alignments
    ! normal, as at first, a cell array fills its parallelogram.
    subroutine pxscaa(horal, veral)
      integer, intent(in) :: horal, veral
    end subroutine

    ! SET REFLECTION. Makes later lit surfaces mirror a colour cube, as polished metal mirrors
    ! the sky.
    subroutine pxsrfl(cube, streng, rough)
      integer, intent(in) :: cube
      real, intent(in) :: streng, rough
    end subroutine

    ! INCLUDE STRUCTURE. Makes an element that draws another structure as if its elements stood
    ! here. Unlike with EXECUTE STRUCTURE, the attributes and transformations that it sets stay
    ! set afterwards.
    subroutine pxinst(strid)
      integer, intent(in) :: strid
    end subroutine

    ! SET CONDITION FLAGS. Sets and then clears some of the 32 flags that conditional elements
    ! test. The flags start clear, and are inherited and restored like attributes.
    subroutine pxscfl(on, off)
      integer, intent(in) :: on, off
    end subroutine

    ! CONDITIONAL EXECUTE STRUCTURE. Makes an element that executes a structure only if a test
    ! of the condition flags holds.
    subroutine pxcexs(strid, tstmtd, rdata, idata)
      integer, intent(in) :: strid, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL INSTANCE STRUCTURE. Makes an element that includes a structure only if a test
    ! of the condition flags holds. What that structure sets stays set afterwards.
    subroutine pxcins(strid, tstmtd, rdata, idata)
      integer, intent(in) :: strid, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL RETURN. Makes an element that ends the drawing of its structure if a test of
    ! the condition flags holds.
    subroutine pxcrtn(tstmtd, rdata, idata)
      integer, intent(in) :: tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL SKIP ELEMENTS. Makes an element that passes over the next few elements if a
    ! test of the condition flags holds.
    subroutine pxcsel(skcnt, tstmtd, rdata, idata)
      integer, intent(in) :: skcnt, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! CONDITIONAL SKIP TO LABEL. Makes an element that passes over the elements up to a label if
    ! a test of the condition flags holds.
    subroutine pxcslb(label, tstmtd, rdata, idata)
      integer, intent(in) :: label, tstmtd
      real, intent(in) :: rdata(*)
      integer, intent(in) :: idata(*)
    end subroutine

    ! GDP CIRCLE. Draws a circle or a disc in the plane z = 0.
    subroutine pxcrcl(itype, xpos, ypos, radius, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, radius, deviat
    end subroutine

    ! GDP CIRCULAR ARC. Draws part of a circle in the plane z = 0. Angles rise from the x axis
    ! towards the y axis. A filled arc is closed by its chord.
    subroutine pxcarc(itype, xpos, ypos, radius, start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, radius, start, finish, deviat
    end subroutine

    ! GDP ELLIPSE. Draws an ellipse in the plane z = 0.
    subroutine pxell(itype, xpos, ypos, xminor, yminor, xmajor, ymajor, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, xminor, yminor, xmajor, ymajor, deviat
    end subroutine

    ! GDP ELLIPSE 3. Draws an ellipse in any plane. With axes of equal length it is a circle.
    subroutine pxell3(itype, xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        deviat
    end subroutine

    ! GDP ELLIPTICAL ARC. Draws part of an ellipse in the plane z = 0. Angles rise from the
    ! major axis towards the minor. A filled arc is closed by its chord.
    subroutine pxear(itype, xpos, ypos, xminor, yminor, xmajor, ymajor, start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, xminor, yminor, xmajor, ymajor, start, finish, deviat
    end subroutine

    ! GDP ELLIPTICAL ARC 3. Draws part of an ellipse in any plane. Angles rise from the major
    ! axis towards the minor. A filled arc is closed by its chord.
    subroutine pxear3(itype, xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        start, finish, deviat)
      integer, intent(in) :: itype
      real, intent(in) :: xpos, ypos, zpos, xminor, yminor, zminor, xmajor, ymajor, zmajor, &
        start, finish, deviat
    end subroutine

    ! POLYLINE SET 3. Draws many polylines as one element. A line of fewer than two points draws
    ! nothing.
    subroutine pxpls3(npl, ixa, pxa, pya, pza)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! POLYLINE SET. Draws many polylines in the plane z = 0, as one element. A line of fewer
    ! than two points draws nothing.
    subroutine pxpls(npl, ixa, pxa, pya)
      integer, intent(in) :: npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! CHANGE SOFTWARE MARKER SHAPE. Gives a marker type a shape of your own on one workstation.
    ! With no points, the type gets its own shape back.
    subroutine pxsmks(wkid, mtype, ints, npl, ixa, pxa, pya)
      integer, intent(in) :: wkid, mtype, ints, npl, ixa(*)
      real, intent(in) :: pxa(*), pya(*)
    end subroutine

    ! BEGIN NON-DUPLICATE DATA STORE. Ties new elements to the program's arrays, so that
    ! changing an array and updating the workstation changes the picture.
    subroutine pxbndd()
    end subroutine

    ! END NON-DUPLICATE DATA STORE. Has new elements copy their arrays again. Those that were
    ! tied to the program's arrays go on following them.
    subroutine pxendd()
    end subroutine

    ! ANNOTATION TEXT FIXED 3. Draws a label at a fixed place in the picture, where it stays as
    ! the view moves.
    subroutine pxatf3(rx, ry, rz, ax, ay, az, chars)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION TEXT FIXED. Draws a label at a fixed place in the picture, where it stays as
    ! the view moves. Its reference point is in the plane z = 0, and it has the depth of that
    ! point.
    subroutine pxatf(rx, ry, ax, ay, chars)
      real, intent(in) :: rx, ry, ax, ay
      character(*), intent(in) :: chars
    end subroutine

    ! ANNOTATION WIDE TEXT FIXED 3. Draws a label of 16-bit Unicode characters at a fixed place
    ! in the picture.
    subroutine pxawf3(rx, ry, rz, ax, ay, az, nint, intdat)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT FIXED. Draws a label of 16-bit Unicode characters at a fixed place in
    ! the picture. Its reference point is in the plane z = 0, and it has the depth of that
    ! point.
    subroutine pxawf(rx, ry, ax, ay, nint, intdat)
      real, intent(in) :: rx, ry, ax, ay
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT RELATIVE 3. Draws a label of 16-bit Unicode characters beside a
    ! point. It faces the viewer, and keeps its size.
    subroutine pxawr3(rx, ry, rz, ax, ay, az, nint, intdat)
      real, intent(in) :: rx, ry, rz, ax, ay, az
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! ANNOTATION WIDE TEXT RELATIVE. Draws a label of 16-bit Unicode characters beside a point.
    ! It faces the viewer, and keeps its size. Its reference point is in the plane z = 0, and it
    ! has the depth of that point.
    subroutine pxawr(rx, ry, ax, ay, nint, intdat)
      real, intent(in) :: rx, ry, ax, ay
      integer, intent(in) :: nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
    end subroutine

    ! SET ANNOTATION TEXT THRESHOLD. Has annotation text that is too small to read drawn as the
    ! outline of its box, in the text colour.
    subroutine pxstxt(wkid, size)
      integer, intent(in) :: wkid
      real, intent(in) :: size
    end subroutine

    ! INQUIRE ANNOTATION TEXT THRESHOLD. Gives the height below which annotation text is drawn
    ! as a box.
    subroutine pxqatt(wkid, errind, size)
      integer, intent(in) :: wkid
      integer, intent(inout) :: errind
      real, intent(inout) :: size
    end subroutine

    ! INQUIRE EXTENDED TEXT EXTENT. Measures a string as it would be drawn on an open
    ! workstation. The answer is that of INQUIRE TEXT EXTENT.
    subroutine pxqetx(wkid, viewi, font, prec, chxp, chsp, chh, txp, txalh, txalv, chars, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wkid, viewi, font, prec
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv
      character(*), intent(in) :: chars
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE EXTENDED WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters as it
    ! would be drawn on an open workstation.
    subroutine pxqewx(wkid, viewi, font, prec, chxp, chsp, chh, txp, txalh, txalv, nint, intdat, &
        errind, txexrx, txexry, cox, coy)
      integer, intent(in) :: wkid, viewi, font, prec
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters without drawing
    ! it.
    subroutine pxqwtx(wtype, font, chxp, chsp, chh, txp, txalh, txalv, nint, intdat, errind, &
        txexrx, txexry, cox, coy)
      integer, intent(in) :: wtype, font
      real, intent(in) :: chxp, chsp, chh
      integer, intent(in) :: txp, txalh, txalv, nint
      integer(selected_int_kind(4)), intent(in) :: intdat(*)
      integer, intent(inout) :: errind
      real, intent(inout) :: txexrx(2), txexry(2), cox, coy
    end subroutine

    ! INQUIRE NETWORK EXTENT. Gives the box round all that a structure and those below it draw,
    ! in world coordinates, as if it were posted.
    subroutine pxqext(strid, errind, limits)
      integer, intent(in) :: strid
      integer, intent(inout) :: errind
      real, intent(inout) :: limits(6)
    end subroutine

    ! CAMERA LOOK AT. Makes a camera, which is an easy way to a 3D view. It sees to about ten
    ! times the distance of its target.
    subroutine pxclat(eye, target, up, angle, errind, camera)
      real, intent(in) :: eye(3), target(3), up(3), angle
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA FIT. Aims a camera at the middle of a network of structures, from where all of it
    ! stays in view however the camera orbits. It keeps the direction of the line of sight.
    subroutine pxcfit(strid, errind, camera)
      integer, intent(in) :: strid
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA ORBIT. Moves the eye round the target, so that the scene seems to turn as if it
    ! were dragged. It stops just short of the vertical.
    subroutine pxcorb(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA PAN. Moves the eye and the target sideways together, so that the scene seems to
    ! slide.
    subroutine pxcpan(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA ZOOM. Moves the eye towards the target, or away from it.
    subroutine pxczom(factor, errind, camera)
      real, intent(in) :: factor
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA WALK. Moves the eye and the target through the scene together, as a person walks.
    subroutine pxcwlk(ahead, right, up, errind, camera)
      real, intent(in) :: ahead, right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA TURN. Turns a camera about the vertical through its eye.
    subroutine pxctrn(right, errind, camera)
      real, intent(in) :: right
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! CAMERA LOOK. Turns the line of sight about the eye, as a person turns their head. It stops
    ! just short of the vertical.
    subroutine pxclok(right, up, errind, camera)
      real, intent(in) :: right, up
      integer, intent(inout) :: errind
      real, intent(inout) :: camera(14)
    end subroutine

    ! EVALUATE CAMERA MATRICES. Gives the two matrices of the view that a camera sees, for SET
    ! VIEW REPRESENTATION 3. The picture fills the viewport, and is not distorted.
    subroutine pxevcm(camera, pjtype, pjvplm, errind, vwormt, vwmpmt)
      real, intent(in) :: camera(14)
      integer, intent(in) :: pjtype
      real, intent(in) :: pjvplm(6)
      integer, intent(inout) :: errind
      real, intent(inout) :: vwormt(4,4), vwmpmt(4,4)
    end subroutine

    ! SET SECTION CAPS. Closes later solids where modelling clipping cuts them, so that a
    ! section does not look hollow.
    subroutine pxsscp(capsty, hatchi, capcol)
      integer, intent(in) :: capsty, hatchi, capcol
    end subroutine

    ! CREATE COLOUR CUBE. Makes a black colour cube, which holds the light that comes from every
    ! direction. It can be the sky of a view, and lit surfaces can mirror it.
    subroutine pxcrcb(cube, size)
      integer, intent(in) :: cube, size
    end subroutine

    ! DELETE COLOUR CUBE. Deletes a colour cube. Skies and reflections that name it then show
    ! nothing.
    subroutine pxdcb(cube)
      integer, intent(in) :: cube
    end subroutine

    ! SET COLOUR CUBE SAMPLE. Sets the light that comes from one direction. Samples are the
    ! corners of texels, so those on the border of a face are shared with the next.
    subroutine pxscbs(cube, face, col, row, rgb)
      integer, intent(in) :: cube, face, col, row
      real, intent(in) :: rgb(3)
    end subroutine

    ! LOAD COLOUR CUBE FACE. Fills one face of a colour cube from a square image.
    subroutine pxlcbf(cube, face, hand, name)
      integer, intent(in) :: cube, face, hand
      character(*), intent(in) :: name
    end subroutine

    ! LOAD COLOUR CUBE PANORAMA. Fills a colour cube from an image of latitude and longitude,
    ! which is twice as wide as it is high. Its top is world +y, and its middle is world -z.
    subroutine pxlcbp(cube, name)
      integer, intent(in) :: cube
      character(*), intent(in) :: name
    end subroutine

    ! SET VIEW SKY. Shows a colour cube behind everything in a view, within its clipping limits.
    ! It turns as the view does, and a parallel view shows 60 degrees of it.
    subroutine pxssky(wkid, viewi, cube)
      integer, intent(in) :: wkid, viewi, cube
    end subroutine

    ! INQUIRE COLOUR CUBE SAMPLE. Gives the light at one sample of a colour cube, and the
    ! direction that it comes from.
    subroutine pxqcbs(cube, face, col, row, errind, rgb, dir)
      integer, intent(in) :: cube, face, col, row
      integer, intent(inout) :: errind
      real, intent(inout) :: rgb(3), dir(3)
    end subroutine

    ! INQUIRE COLOUR CUBE AVERAGE. Gives the mean light in one texel of a colour cube, as if the
    ! cube had a given size.
    subroutine pxqcba(cube, size, face, col, row, errind, rgb)
      integer, intent(in) :: cube, size, face, col, row
      integer, intent(inout) :: errind
      real, intent(inout) :: rgb(3)
    end subroutine

    ! INQUIRE COLOUR CUBE TEXTURE. Gives a colour cube as a texture for a graphics processor,
    ! with every level from the full size down to 1 by 1.
    subroutine pxqcbt(cube, face, fixup, mtex, errind, ntex, texels)
      integer, intent(in) :: cube, face, fixup, mtex
      integer, intent(inout) :: errind, ntex
      real, intent(inout) :: texels(*)
    end subroutine

    ! GENERALIZED STRUCTURE ELEMENT. Makes an element that the standard leaves to each library,
    ! from an identifier and a data record. Each that has an effect here also has a function of
    ! its own, which is easier to call.
    subroutine pgse(gseid, ldr, datrec)
      integer, intent(in) :: gseid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! GENERALIZED DRAWING PRIMITIVE 3. Draws a circle, an ellipse or an arc from an identifier
    ! and a data record, which is how the standard lets a library add primitives. Each also has
    ! a function of its own, which is easier to call.
    subroutine pgdp3(n, pxa, pya, pza, primid, ldr, datrec)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
      integer, intent(in) :: primid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! GENERALIZED DRAWING PRIMITIVE. Draws a circle, an ellipse or an arc in the plane z = 0,
    ! from an identifier and a data record. Each also has a function of its own, which is easier
    ! to call.
    subroutine pgdp(n, pxa, pya, primid, ldr, datrec)
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*)
      integer, intent(in) :: primid, ldr
      character(*), intent(in) :: datrec(*)
    end subroutine

    ! INQUIRE GENERALIZED STRUCTURE ELEMENT FACILITIES. Gives the GSE identifiers that have an
    ! effect.
    subroutine pqgsef(n, errind, ol, gseid, wsdind)
      integer, intent(in) :: n
      integer, intent(inout) :: errind, ol, gseid, wsdind
    end subroutine

    ! DUMP STRUCTURE. Prints the elements of a structure on standard output, one to a line, for
    ! debugging. The form of the lines may change.
    subroutine dumpstr(strid)
      integer, intent(in) :: strid
    end subroutine

    ! CAST SHADOW. Makes an element that draws the shadow of a structure on a flat polygon, such
    ! as a floor. It draws neither the structure nor the polygon, so put it after the polygon.
    subroutine pxshad(strid, lstyp, light, dark, n, pxa, pya, pza)
      integer, intent(in) :: strid, lstyp
      real, intent(in) :: light(3), dark
      integer, intent(in) :: n
      real, intent(in) :: pxa(*), pya(*), pza(*)
    end subroutine

    ! EVALUATE SHADOW MATRIX. Gives the matrix that flattens points onto a plane, along the rays
    ! of a light. As a modelling transformation, it draws an object in the shape of its shadow.
    subroutine pxevsm(lstyp, light, point, normal, errind, xfrmt)
      integer, intent(in) :: lstyp
      real, intent(in) :: light(3), point(3), normal(3)
      integer, intent(inout) :: errind
      real, intent(inout) :: xfrmt(4,4)
    end subroutine

  end interface
end module
