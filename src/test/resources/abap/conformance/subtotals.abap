*=== each packed subtotal is rounded to 31 digits
DATA: rent TYPE p LENGTH 9 DECIMALS 2 VALUE '700.03', half TYPE p LENGTH 9 DECIMALS 2, load TYPE p DECIMALS 3 VALUE 26.
half = rent / 12 * 6.
ASSERT half = '350.02'.
ASSERT ceil( load / 3 * 3 ) = 26 AND floor( load / 6 * 12 ) = 52 AND load / 3 * 3 = load.

*=== large subtotals leave fewer decimals, and beyond 31 whole digits there are 63
DATA: rest TYPE p LENGTH 16 DECIMALS 14, huge TYPE p LENGTH 16 VALUE 7000000000000000000000000000001.
rest = 50000000000000000000000000000 / 3 - 16666666666666666666666666666.
WRITE / |{ rest }|.
rest = huge * 100 / 3 - huge * 33 - 2333333333333333333333333333333.
WRITE / |{ rest }|.
*> 0.67000000000000
*> 0.66666666666667

*=== a float is rounded to 17 digits on its way into a packed number
DATA: measured TYPE f VALUE '1.115', kept TYPE p DECIMALS 2.
kept = measured. ASSERT kept = '1.12'.
measured = '-2.355'. kept = measured. ASSERT kept = '-2.36'.

*=== a result that does not fit is an arithmetic overflow, a value that does not fit a conversion's
DATA: small TYPE p LENGTH 2, count TYPE i VALUE 40, sums LIKE TABLE OF small WITH EMPTY KEY.
FIELD-SYMBOLS <any> TYPE any.
ASSIGN small TO <any>.
TRY. small = count * 50. CATCH cx_sy_arithmetic_overflow. WRITE / 'typed'. ENDTRY.
TRY. <any> = count * 50. CATCH cx_sy_arithmetic_overflow. WRITE / 'generic'. ENDTRY.
TRY. small = 600. COLLECT small INTO sums. COLLECT small INTO sums. CATCH cx_sy_arithmetic_overflow. WRITE / 'sum'. ENDTRY.
TRY. count = 2000. small = count. CATCH cx_sy_conversion_overflow. WRITE / 'moved'. ENDTRY.
*> typed
*> generic
*> sum
*> moved

*=== a quotient gives up decimals to fit a text field
DATA: total TYPE p DECIMALS 2 VALUE 200, shown TYPE c LENGTH 8.
shown = total / 3. ASSERT shown = '66.6667'.
shown = total / -3. ASSERT shown = '66.6667-'.
shown = total * 2. ASSERT shown = ' 400.00'.
shown = total * 100000 / 3. ASSERT shown = '6666667'.

*=== whole numbers from ceil, floor and trunc show no decimals, but keep their type
DATA: price TYPE p DECIMALS 2 VALUE '7.25', text TYPE string.
text = trunc( price ).
WRITE / |{ ceil( price ) } { floor( price ) } { frac( price ) } { text }| && floor( price ).
DATA(rounded) = ceil( price ).
rounded = rounded + price.
ASSERT rounded = '15.25'.
*> 8 7 0.25 7 7

*=== text becomes a float up to its first blank
DATA weight TYPE f.
weight = '25 tons'. ASSERT weight = 25.
weight = `25 -`. ASSERT weight = 25.
weight = '25-'. ASSERT weight = -25.
weight = '  none'. ASSERT weight = 0.
weight = `- 25`.
*! is not a number

*=== exp, log and powers have 34 digits in decfloat34
DATA: two TYPE decfloat34 VALUE 2, result TYPE decfloat34.
FIELD-SYMBOLS <two> TYPE any.
ASSIGN two TO <two>.
WRITE: / |{ log( two ) }|, / |{ exp( two - 1 ) }|, / |{ two ** '0.5' }|, / |{ log10( two * 500 ) } { log( two / 2 ) }|.
result = 1 * sqrt( 2 ).
ASSERT result = sqrt( two ) AND result = 1 * sqrt( <two> ).
*> 0.6931471805599453094172321214581766
*> 2.718281828459045235360287471352662
*> 1.414213562373095048801688724209698
*> 3 0

*=== a string expression compares as text, and a short text with a time as if zeros followed
DATA noon TYPE t VALUE '120000'.
ASSERT |10| < 9 AND `10` > 9 AND `0` && `7` <> 7.
ASSERT noon = '12' AND noon <> '13' AND noon > '1159'.

*=== EXACT calculates with decimals, and checks its source
TYPES money TYPE p LENGTH 6 DECIMALS 2.
DATA day TYPE d VALUE '20250231'.
ASSERT EXACT money( 3 / 4 ) = '0.75'.
TRY. DATA(third) = EXACT money( 2 / 3 ). CATCH cx_sy_conversion_rounding. WRITE / 'rounded'. ENDTRY.
TRY. DATA(days) = EXACT i( day ). CATCH cx_sy_conversion_no_date. WRITE / 'no date'. ENDTRY.
*> rounded
*> no date

*=== a date becomes no time, even through a field symbol
DATA: day TYPE d, time TYPE t.
FIELD-SYMBOLS <any> TYPE any.
ASSIGN day TO <any>.
time = <any>.
*! cannot be converted
