*=== the target takes part in the calculation type
DATA: i TYPE i, p TYPE p DECIMALS 2, f TYPE f, s TYPE string, c TYPE c LENGTH 6.
i = 7 / 2 * 2. ASSERT i = 8.
p = 7 / 2 * 2. ASSERT p = 7.
f = 1 / 4. ASSERT f = '0.25'.
i = -7 / 2. ASSERT i = -4.
i = '1.5' + '1.4'. ASSERT i = 3.
c = 1 + 2. ASSERT c = '    3'.

*=== powers are calculated in f, from right to left
DATA i TYPE i.
i = 2 ** 3 ** 2. ASSERT i = 512.
i = ipow( base = 3 exp = 4 ). ASSERT i = 81.
i = - 2 + 5. ASSERT i = 3.
i = 2 * - 3. ASSERT i = -6.

*=== calculation assignments
DATA(n) = 10.
n += 5. n -= 3. n *= 1 + 1. n /= 5. ASSERT n = 5.
DATA(s) = `a`. s &&= 'b'. ASSERT s = `ab`.
DATA: a TYPE i, b TYPE c LENGTH 1. a = b = '78'. ASSERT a = 7.

*=== integer overflow can be caught
DATA i TYPE i VALUE 2147483647.
TRY. i = i + 1. CATCH cx_sy_arithmetic_overflow. WRITE / 'overflow'. ENDTRY.
ASSERT i = 2147483647.
DATA big TYPE int8. big = i + 1. ASSERT big = 2147483648.
*> overflow

*=== numeric functions
DATA p TYPE p DECIMALS 2 VALUE '-2.75'.
ASSERT abs( p ) = '2.75' AND sign( p ) = -1 AND ceil( p ) = -2 AND floor( p ) = -3.
ASSERT trunc( p ) = -2 AND frac( p ) = '-0.75'.
ASSERT nmax( val1 = 1 val2 = 7 val3 = 3 ) = 7 AND nmin( val1 = p val2 = 0 ) = p.
ASSERT sqrt( 16 ) = 4 AND exp( 0 ) = 1 AND log10( 100 ) = 2 AND cos( 0 ) = 1.
ASSERT abs( '-1.5' ) = '1.5' AND floor( '3.7' ) = 3.
ASSERT round( val = '2.345' dec = 2 mode = cl_abap_math=>round_half_even ) = '2.34'.
ASSERT round( val = 1234 prec = 2 ) = 1200.
ASSERT CONV string( rescale( val = '1.5' dec = 3 ) ) = `1.500`.

*=== a numeric function in a calculation has its calculation type
DATA: minutes TYPE i VALUE 2000, result TYPE p DECIMALS 2.
result = trunc( minutes / 1440 ) * 15. ASSERT result = 15.
minutes = 2800. result = trunc( minutes / 1440 ). ASSERT result = 1.

*=== decimal floating point is exact
DATA d TYPE decfloat34.
d = '0.1'. d = d * 3. ASSERT d = '0.3'.
d = 1 / 3. WRITE / |{ d }|.
*> 0.3333333333333333333333333333333333

*=== bit operators
DATA: a TYPE x LENGTH 1 VALUE '0F', b TYPE x LENGTH 1 VALUE '3C', r TYPE x LENGTH 1.
r = a BIT-AND b. ASSERT r = '0C'. r = a BIT-OR b. ASSERT r = '3F'. r = a BIT-XOR b. ASSERT r = '33'.

*=== calc div mod negative
DATA: quotient  TYPE i,
      remainder TYPE i.
quotient = 17 DIV 5.
remainder = 17 MOD 5.
WRITE / |{ quotient } { remainder }|.
quotient = -17 DIV 5.
remainder = -17 MOD 5.
WRITE / |{ quotient } { remainder }|.
*> 3 2
*> -4 3

*=== calc keywords and precedence
DATA total TYPE i VALUE 10.
ADD 5 TO total.
SUBTRACT 3 FROM total.
MULTIPLY total BY 4.
DIVIDE total BY 5.
WRITE / |{ total }|.
total = 2 + 3 * 4 - 10 DIV 3.
WRITE / |{ total }|.
total = ( 2 + 3 ) * 4 MOD 7.
WRITE / |{ total }|.
total = 20 - 5 - 3.
WRITE / |{ total }|.
*> 10
*> 11
*> 6
*> 12

*=== calc packed many digits
DATA: total TYPE p LENGTH 16 DECIMALS 2,
      cent  TYPE p LENGTH 2 DECIMALS 2 VALUE '0.01'.
total = '123456789012345678.91'.
WRITE / |{ total }|.
total = total + cent.
WRITE / |{ total }|.
total = total * 3.
WRITE / |{ total }|.
*> 123456789012345678.91
*> 123456789012345678.92
*> 370370367037037036.76

*=== calc packed product half cent
DATA: price  TYPE p LENGTH 8 DECIMALS 2 VALUE '1.15',
      factor TYPE p LENGTH 8 DECIMALS 2 VALUE '0.50',
      amount TYPE p LENGTH 8 DECIMALS 2.
amount = price * factor.
WRITE / |{ amount }|.
price = '2.01'.
amount = price / 2.
WRITE / |{ amount }|.
*> 0.58
*> 1.01

*=== calc type packed operand
DATA: result TYPE i,
      seven  TYPE p LENGTH 4 DECIMALS 0 VALUE 7,
      price  TYPE p LENGTH 8 DECIMALS 2.
result = seven / 2 * 2.
WRITE / |{ result }|.
result = 10 * '0.26'.
WRITE / |{ result }|.
price = seven * '1.19'.
WRITE / |{ price }|.
*> 7
*> 3
*> 8.33

*=== round allocation remainder
DATA: total TYPE p LENGTH 8 DECIMALS 2 VALUE '100.00',
      share TYPE p LENGTH 8 DECIMALS 2,
      rest  TYPE p LENGTH 8 DECIMALS 2,
      ratio TYPE p LENGTH 8 DECIMALS 3.
share = total / 3.
rest = total - share * 3.
WRITE / |{ share } { rest }|.
ratio = 2 / 3.
share = total * ratio.
WRITE / |{ ratio } { share }|.
share = total * 2 / 3.
WRITE / |{ share }|.
*> 33.33 0.01
*> 0.667 66.70
*> 66.67

*=== round builtin functions
DATA: amount TYPE p LENGTH 8 DECIMALS 2 VALUE '-7.25',
      result TYPE p LENGTH 8 DECIMALS 2.
result = abs( amount ).
WRITE / |{ result }|.
result = sign( amount ).
WRITE / |{ result }|.
result = ceil( amount ).
WRITE / |{ result }|.
result = floor( amount ).
WRITE / |{ result }|.
result = trunc( amount ).
WRITE / |{ result }|.
result = frac( amount ).
WRITE / |{ result }|.
*> 7.25
*> -1.00
*> -7.00
*> -8.00
*> -7.00
*> -0.25

*=== round integer division
DATA result TYPE i.
result = 7 / 2.
WRITE / |{ result }|.
result = 5 / 2.
WRITE / |{ result }|.
result = 4 / 3.
WRITE / |{ result }|.
result = -5 / 3.
WRITE / |{ result }|.
*> 4
*> 3
*> 1
*> -2

*=== round packed commercial
DATA: exact  TYPE p LENGTH 8 DECIMALS 3,
      amount TYPE p LENGTH 8 DECIMALS 2.
exact = '1.005'.
amount = exact.
WRITE / |{ amount }|.
exact = '2.665'.
amount = exact.
WRITE / |{ amount }|.
exact = '-0.125'.
amount = exact.
WRITE / |{ amount }|.
exact = '9.994'.
amount = exact.
WRITE / |{ amount }|.
*> 1.01
*> 2.67
*> -0.13
*> 9.99

*=== the square root of a decfloat has 34 digits
DATA(two) = CONV decfloat34( 2 ).
WRITE |{ sqrt( two ) }|.
*> 1.414213562373095048801688724209698
