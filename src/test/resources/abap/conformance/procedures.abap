*=== forms take parameters by reference unless they say value
DATA: a TYPE i VALUE 1, b TYPE i VALUE 1, c TYPE i VALUE 1.
PERFORM bump USING a b CHANGING c. ASSERT a = 2 AND b = 1 AND c = 2.
FORM bump USING x TYPE i VALUE(y) TYPE i CHANGING VALUE(z) TYPE i.
  x = x + 1. y = y + 1. z = z + 1. ASSERT c = 1.
ENDFORM.

*=== a method may be named CHECK
CLASS guard DEFINITION.
  PUBLIC SECTION.
    CLASS-METHODS: check IMPORTING amount TYPE i RETURNING VALUE(twice) TYPE i, run.
ENDCLASS.
CLASS guard IMPLEMENTATION.
  METHOD check. twice = amount * 2. WRITE / |{ amount }|. ENDMETHOD.
  METHOD run.
    check( 1 ).
    check( amount = 2 ).
    DATA(twice) = COND i( WHEN 1 = 1 THEN check( 3 ) ).
    WRITE / |{ twice }|.
  ENDMETHOD.
ENDCLASS.
guard=>run( ).
*> 1
*> 2
*> 3
*> 6

*=== CHECK needs no blank before a condition in parentheses
DO 4 TIMES.
  CHECK( sy-index > 1 ) AND ( sy-index < 4 ).
  CHECK( sy-index = 3 ).
  WRITE / |{ sy-index }|.
ENDDO.
*> 3

*=== an exception that is listed without a code sets sy-subrc to 1
FUNCTION z_fail EXCEPTIONS missing locked. RAISE locked. ENDFUNCTION.
CALL FUNCTION 'Z_FAIL' EXCEPTIONS missing locked.
WRITE / |{ sy-subrc }|.
CALL FUNCTION 'Z_FAIL' EXCEPTIONS missing = 4 OTHERS.
WRITE / |{ sy-subrc }|.
*> 1
*> 1

*=== MESSAGE takes its additions in either order, and expressions after WITH
MESSAGE ID 'ZSD' NUMBER '007' TYPE 'W' WITH `M` && `-1` 'EA' INTO DATA(ignored).
WRITE |{ sy-msgty } { sy-msgno } { sy-msgv1 } { sy-msgv2 }|.
*> W 007 M-1 EA

*=== MESSAGE with an object and no TYPE has the object's type
CLASS notice DEFINITION INHERITING FROM cx_static_check.
  PUBLIC SECTION. INTERFACES if_t100_dyn_msg.
ENDCLASS.
TRY. RAISE EXCEPTION TYPE notice MESSAGE w012 WITH 'M-1'. CATCH notice INTO DATA(caught). ENDTRY.
MESSAGE caught.
WRITE sy-msgty.
*> W

*=== statics survive a call and locals do not
DO 2 TIMES. PERFORM count. ENDDO.
FORM count.
  STATICS kept TYPE i VALUE 10. DATA fresh TYPE i.
  ADD 1 TO: kept, fresh. WRITE / |{ kept } { fresh }|.
ENDFORM.
*> 11 1
*> 12 1

*=== a tables parameter has a header line
DATA: BEGIN OF row, n TYPE i, END OF row, rows LIKE TABLE OF row.
PERFORM fill TABLES rows. ASSERT rows[ 1 ]-n = 5.
FORM fill TABLES t STRUCTURE row. t-n = 5. APPEND t. ENDFORM.

*=== untyped parameters keep the caller's type
DATA: c TYPE c LENGTH 2, p TYPE p DECIMALS 1.
PERFORM set CHANGING: c, p. ASSERT c = '1.' AND p = '1.3'.
FORM set CHANGING target. target = '1.25'. ENDFORM.

*=== static methods
CLASS lcl DEFINITION.
  PUBLIC SECTION.
    TYPES numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
    CONSTANTS one TYPE i VALUE 1.
    CLASS-DATA calls TYPE i.
    CLASS-METHODS: class_constructor,
      factorial IMPORTING n TYPE i RETURNING VALUE(r) TYPE i,
      split IMPORTING n TYPE i by TYPE i DEFAULT 10 extra TYPE i OPTIONAL EXPORTING high TYPE i low TYPE i
        CHANGING log TYPE numbers EXCEPTIONS negative.
ENDCLASS.
CLASS lcl IMPLEMENTATION.
  METHOD class_constructor. calls = 100. ENDMETHOD.
  METHOD factorial. calls = calls + 1. r = COND #( WHEN n <= one THEN 1 ELSE n * factorial( n - 1 ) ). ENDMETHOD.
  METHOD split.
    IF n < 0. RAISE negative. ENDIF.
    ASSERT extra IS NOT SUPPLIED. high = n DIV by. low = n MOD by. APPEND n TO log.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
DATA: log TYPE lcl=>numbers, low TYPE i.
ASSERT lcl=>factorial( 5 ) = 120 AND lcl=>calls = 105.
lcl=>split( EXPORTING n = 47 IMPORTING high = DATA(high) low = low CHANGING log = log ).
ASSERT high = 4 AND low = 7 AND lines( log ) = 1.
CALL METHOD lcl=>split EXPORTING n = -1 CHANGING log = log EXCEPTIONS negative = 3. ASSERT sy-subrc = 3.
CALL METHOD lcl=>factorial EXPORTING n = 3 RECEIVING r = low. ASSERT low = 6.

*=== endless recursion is ended
PERFORM again.
FORM again. PERFORM again. ENDFORM.
*! nested

*=== an interface holds types and constants
INTERFACE lif. TYPES count TYPE i. CONSTANTS three TYPE count VALUE 3. ENDINTERFACE.
DATA n TYPE lif=>count VALUE lif=>three.
ASSERT n = 3.
