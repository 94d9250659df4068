*=== sy-index belongs to the innermost loop
DO 2 TIMES. DO 3 TIMES. ENDDO. WRITE / |{ sy-index }|. ENDDO.
WHILE sy-index < 3. WRITE / |w{ sy-index }|. ENDWHILE.
DO -1 TIMES. WRITE / 'never'. ENDDO.
*> 1
*> 2
*> w1
*> w2

*=== check and exit leave a loop's pass, or else the procedure
DO 4 TIMES. CHECK sy-index MOD 2 = 0. WRITE / |{ sy-index }|. ENDDO.
PERFORM leave. CHECK 1 = 2. WRITE / 'never'.
FORM leave. EXIT. WRITE / 'never'. ENDFORM.
*> 2
*> 4

*=== the first matching handler runs, and cleanup on the way to it
DATA n TYPE i.
TRY.
    TRY. n = 1 / n. CATCH cx_sy_conversion_error. WRITE / 'wrong'. CLEANUP. WRITE / 'cleanup'. ENDTRY.
  CATCH cx_sy_arithmetic_error INTO DATA(error).
    ASSERT error IS BOUND AND error->get_text( ) IS NOT INITIAL.
    WRITE / 'caught'.
  CATCH cx_root. WRITE / 'wrong'.
ENDTRY.
*> cleanup
*> caught

*=== own exception classes
CLASS lcx DEFINITION INHERITING FROM cx_static_check. ENDCLASS.
CLASS lcx IMPLEMENTATION. ENDCLASS.
START-OF-SELECTION.
TRY. RAISE EXCEPTION TYPE lcx. CATCH cx_static_check. WRITE / 'caught'. ENDTRY.
*> caught

*=== a message into a variable sets the system fields
MESSAGE e001(zz) WITH 'a' 'b' INTO DATA(text).
ASSERT sy-msgid = 'ZZ' AND sy-msgty = 'E' AND sy-msgno = '001' AND sy-msgv2 = 'b'.

*=== error not a number
DATA: raw   TYPE c LENGTH 10 VALUE 'N/A',
      count TYPE i.
TRY.
    TRY.
        count = raw.
      CATCH cx_sy_zerodivide.
        WRITE / |wrong handler|.
    ENDTRY.
    WRITE / |not reached|.
  CATCH cx_sy_conversion_no_number.
    WRITE / |not a number: { raw }|.
ENDTRY.
*> not a number: N/A

*=== error packed overflow
DATA small TYPE p LENGTH 3 DECIMALS 2.
small = '999.99'.
WRITE / |{ small }|.
TRY.
    small = '1000.00'.
    WRITE / |no overflow|.
  CATCH cx_sy_conversion_overflow.
    WRITE / |conversion overflow|.
ENDTRY.
small = '999.99'.
TRY.
    small = small * 10.
    WRITE / |no overflow|.
  CATCH cx_sy_arithmetic_overflow cx_sy_conversion_overflow.
    WRITE / |result overflow|.
ENDTRY.
*> 999.99
*> conversion overflow
*> result overflow

*=== error string offset out of bounds
DATA: text TYPE string VALUE `AB12`,
      part TYPE c LENGTH 4.
part = text+2(2).
WRITE / |{ part }|.
TRY.
    part = text+2(3).
    WRITE / |not reached|.
  CATCH cx_sy_range_out_of_bounds.
    WRITE / |out of bounds|.
ENDTRY.
*> 12
*> out of bounds

*=== error zero by zero
DATA: zero   TYPE i,
      result TYPE i VALUE 9,
      amount TYPE p LENGTH 8 DECIMALS 2,
      ratio  TYPE p LENGTH 8 DECIMALS 2 VALUE '9.99'.
result = zero / zero.
WRITE / |{ result }|.
ratio = amount / amount.
WRITE / |{ ratio }|.
result = 9.
result = zero DIV zero.
WRITE / |{ result }|.
*> 0
*> 0.00
*> 0

*=== flow case and loops
DATA trace TYPE string.
DO 7 TIMES.
  CHECK sy-index <> 2.
  CASE sy-index.
    WHEN 1 OR 3.
      trace = |{ trace }a{ sy-index }|.
    WHEN 4.
      CONTINUE.
    WHEN 6.
      EXIT.
    WHEN OTHERS.
      trace = |{ trace }o{ sy-index }|.
  ENDCASE.
  trace = |{ trace };|.
ENDDO.
WRITE / |{ trace }|.
*> a1;a3;o5;

*=== A macro's placeholders are replaced in literals and in parts of words, in upper case
DATA: sum_a TYPE i VALUE 4, total TYPE i.
DEFINE calculate.
  total = sum_&1 &2 &3.
  show &1 &2.
END-OF-DEFINITION.
DEFINE show.
  WRITE: / 'with &1 &2', total.
END-OF-DEFINITION.
calculate: a + 3, a ** 2.
*> with A + 7
*> with A ** 16

*=== A macro may open a block, and a later one of its name replaces it
DEFINE each.
  DO &1 TIMES.
END-OF-DEFINITION.
each 2. WRITE sy-index. ENDDO.
DEFINE each.
  IF &1 = 'a'.
END-OF-DEFINITION.
each 'a'. WRITE 'kept'. ENDIF.
*> 1  2  kept

*=== MESSAGE with a text spreads it over the four variables
DATA(text) = repeat( val = `a` occ = 50 ) && `rest`.
MESSAGE text TYPE 'S'.
WRITE / |{ sy-msgid } { sy-msgno } { sy-msgty } { strlen( sy-msgv1 ) } { sy-msgv2 }|.
*> 00 001 S 50 rest
