*=== bytes
DATA: x TYPE x LENGTH 2, xs TYPE xstring, i TYPE i, s TYPE string.
x = 255. ASSERT x = '00FF'. i = x. ASSERT i = 255.
xs = 'ABC'. s = xs. ASSERT s = `ABC0` AND xstrlen( xs ) = 2.
ASSERT xs+1(1) = 'C0'.

*=== a flat structure is its characters
DATA: BEGIN OF s, a TYPE c LENGTH 3, n TYPE n LENGTH 2, d TYPE d, END OF s, text TYPE c LENGTH 13.
s = 'AB 0720240229'. ASSERT s-a = 'AB' AND s-n = 7 AND s-d = '20240229'.
text = s. ASSERT text+3(2) = '07' AND s+5(4) = '2024'.
s+3(2) = '09'. ASSERT s-n = 9.

*=== dates and times are numbers of days and seconds
DATA: d TYPE d VALUE '00010102', t TYPE t VALUE '010001', i TYPE i.
i = d. ASSERT i = 1. i = t. ASSERT i = 3601.
t = 86400 + 61. ASSERT t = '000101'.
d = 0. ASSERT d IS INITIAL.

*=== text with a sign at either end is a number
DATA: i TYPE i, p TYPE p DECIMALS 1, f TYPE f.
i = ' 12-'. ASSERT i = -12. i = '+7'. ASSERT i = 7. i = ``. ASSERT i = 0.
p = '.25'. ASSERT p = '0.3'. f = '1.5E2'. ASSERT f = 150.

*=== pack and unpack
DATA: c TYPE c LENGTH 6, p TYPE p VALUE 42.
UNPACK p TO c. ASSERT c = '000042'. UNPACK '7' TO c. ASSERT c = '000007'.
PACK c TO p. ASSERT p = 7.

*=== a lossless assignment refuses to lose
DATA c TYPE c LENGTH 2.
TRY. c = EXACT #( 'abc' ). CATCH cx_sy_conversion_error. WRITE / 'lost'. ENDTRY.
*> lost

*=== time stamps
DATA: stamp TYPE timestamp, d TYPE d VALUE '20240229', t TYPE t VALUE '235959'.
CONVERT DATE d TIME t INTO TIME STAMP stamp TIME ZONE 'UTC'. ASSERT stamp = 20240229235959.
stamp = cl_abap_tstmp=>add( tstmp = stamp secs = 1 ).
CONVERT TIME STAMP stamp TIME ZONE 'CET' INTO DATE d TIME t. ASSERT d = '20240301' AND t = '010000'.
ASSERT cl_abap_tstmp=>subtract( tstmp1 = stamp tstmp2 = 20240229000000 ) = 86400.
GET TIME STAMP FIELD stamp. ASSERT stamp > 20200101000000.

*=== convert char to integer
DATA count TYPE i.
count = '  0042 '.
WRITE / |{ count }|.
count = '15-'.
WRITE / |{ count }|.
count = '+8'.
WRITE / |{ count }|.
count = '2.5'.
WRITE / |{ count }|.
count = space.
WRITE / |{ count }|.
*> 42
*> -15
*> 8
*> 3
*> 0

*=== convert char to numc
DATA period TYPE n LENGTH 5.
WRITE / |{ period }|.
period = '42'.
WRITE / |{ period }|.
period = '1234567'.
WRITE / |{ period }|.
period = 'A1-B2 3'.
WRITE / |{ period }|.
period = space.
WRITE / |{ period }|.
*> 00000
*> 00042
*> 34567
*> 00123
*> 00000

*=== convert char to packed
DATA amount TYPE p LENGTH 8 DECIMALS 2.
amount = '1250.5'.
WRITE / |{ amount }|.
amount = '99.95-'.
WRITE / |{ amount }|.
amount = '  007'.
WRITE / |{ amount }|.
amount = '0.5'.
WRITE / |{ amount }|.
amount = space.
WRITE / |{ amount }|.
*> 1250.50
*> -99.95
*> 7.00
*> 0.50
*> 0.00

*=== convert char truncate pad
DATA: short TYPE c LENGTH 3,
      long  TYPE c LENGTH 8,
      text  TYPE string.
long = 'PLANT01'.
short = long.
WRITE / |[{ short }]|.
long = short.
WRITE / |[{ long }] { strlen( long ) }|.
long = '  AB  '.
text = long.
WRITE / |[{ text }] { strlen( text ) }|.
text = `XY  `.
WRITE / |[{ text }] { strlen( text ) }|.
long = text.
WRITE / |[{ long }] { strlen( long ) }|.
*> [PLA]
*> [PLA] 3
*> [  AB] 4
*> [XY  ] 4
*> [XY] 2

*=== convert float to fixed
DATA: ratio  TYPE f,
      amount TYPE p LENGTH 8 DECIMALS 2,
      count  TYPE i.
ratio = '1.25E+2'.
amount = ratio.
WRITE / |{ amount }|.
ratio = 2.
ratio = ratio / 3.
amount = ratio.
count = ratio.
WRITE / |{ amount } { count }|.
ratio = '-7.75'.
count = ratio.
WRITE / |{ count }|.
*> 125.00
*> 0.67 1
*> -8

*=== convert int8 range
DATA: big   TYPE int8,
      count TYPE i VALUE 2000000000.
big = count.
big = big * 4.
WRITE / |{ big }|.
big = '9007199254740993'.
big = big + 2.
WRITE / |{ big }|.
big = big MOD 1000.
WRITE / |{ big }|.
*> 8000000000
*> 9007199254740995
*> 995

*=== convert integer to numc
DATA: month TYPE n LENGTH 2,
      count TYPE i.
count = 7.
month = count.
WRITE / |{ month }|.
count = 2024.
month = count.
WRITE / |{ month }|.
count = -9.
month = count.
WRITE / |{ month }|.
month = '12'.
month = month + 1.
WRITE / |{ month }|.
*> 07
*> 24
*> 09
*> 13

*=== convert number to string sign
DATA: text   TYPE string,
      count  TYPE i VALUE 305,
      amount TYPE p LENGTH 8 DECIMALS 2 VALUE '19.90'.
text = count.
WRITE / |[{ text }]|.
count = -305.
text = count.
WRITE / |[{ text }]|.
text = amount.
WRITE / |[{ text }]|.
amount = amount * -1.
text = amount.
WRITE / |[{ text }] [{ amount }]|.
*> [305 ]
*> [305-]
*> [19.90 ]
*> [19.90-] [-19.90]

*=== convert number too wide for char
DATA: field TYPE c LENGTH 4,
      count TYPE i.
count = 2024.
field = count.
WRITE / |[{ field }]|.
count = 123456.
field = count.
WRITE / |[{ field }]|.
*> [2024]
*> [*456]

*=== convert numc to others
DATA: item  TYPE n LENGTH 6 VALUE '000120',
      short TYPE c LENGTH 4,
      count TYPE i,
      text  TYPE string,
      small TYPE n LENGTH 2.
short = item.
count = item.
text = item.
small = item.
WRITE / |{ short } { count } { text } { small }|.
*> 0001 120 000120 20

*=== date add days
DATA day TYPE d.
day = '20240228'.
day = day + 1.
WRITE / |{ day }|.
day = '21000228'.
day = day + 1.
WRITE / |{ day }|.
day = '20240101'.
day = day - 1.
WRITE / |{ day }|.
day = day + 366.
WRITE / |{ day }|.
*> 20240229
*> 21000301
*> 20231231
*> 20241231

*=== date invalid value
DATA: day    TYPE d,
      number TYPE i.
day = '20230231'.
WRITE / |{ day }|.
number = day.
WRITE / |{ number }|.
day = '99991231'.
day = day + 1.
WRITE / |{ day }|.
*> 20230231
*> 0
*> 00000000

*=== date offset read
DATA: day     TYPE d VALUE '20240815',
      month   TYPE n LENGTH 6,
      fiscper TYPE n LENGTH 7,
      quarter TYPE n LENGTH 1.
WRITE / |{ day(4) } { day+4(2) } { day+6 }|.
month = day(6).
CONCATENATE day(4) '0' day+4(2) INTO fiscper.
quarter = ( day+4(2) + 2 ) DIV 3.
WRITE / |{ month } { fiscper } { quarter }|.
*> 2024 08 15
*> 202408 2024008 3

*=== date offset write month end
DATA day TYPE d VALUE '20240217'.
day+6(2) = '01'.
WRITE / |{ day }|.
day = day + 31.
day+6(2) = '01'.
day = day - 1.
WRITE / |{ day }|.
day+4(4) = '1231'.
day(4) = '2025'.
WRITE / |{ day }|.
*> 20240201
*> 20240229
*> 20251231

*=== date offset write number
DATA: day   TYPE d VALUE '20240815',
      month TYPE i VALUE 3.
day+4(2) = month.
WRITE / |{ day }|.
day(4) = day(4) - 1.
WRITE / |{ day }|.
day+4(2) = day+4(2) + 1.
WRITE / |{ day }|.
*> 20240315
*> 20230315
*> 20230415

*=== time arithmetic
DATA: start   TYPE t VALUE '081500',
      finish  TYPE t VALUE '174530',
      seconds TYPE i.
seconds = finish - start.
WRITE / |{ seconds }|.
seconds = start.
WRITE / |{ seconds }|.
finish = finish + 7 * 3600.
WRITE / |{ finish }|.
WRITE / |{ start(2) }:{ start+2(2) }|.
*> 34230
*> 29700
*> 004530
*> 08:15

*=== blanks that were shifted into a numeric text do not reach a string
DATA n TYPE n LENGTH 4 VALUE 70.
SHIFT n LEFT DELETING LEADING '0'.
CONCATENATE n '%' INTO DATA(text). ASSERT text = `70%` AND strlen( n ) = 2.

*=== PACK ignores the decimal point, and a packed target sets its own
DATA: text TYPE c LENGTH 10 VALUE '123.4', cents TYPE p LENGTH 8 DECIMALS 2, whole TYPE i, small TYPE p LENGTH 2.
PACK text TO cents.
PACK text TO whole.
PACK text TO small.
WRITE: cents, whole, small.
*> 12.34  1234  234
