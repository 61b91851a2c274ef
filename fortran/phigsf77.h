! The constants of PHIGS, for fixed-form and free-form Fortran.
! Generated from functions/ and src/ by `make interfaces`. Do not edit.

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
