*=== value with iterations
TYPES numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
DATA(squares) = VALUE numbers( FOR i = 1 UNTIL i > 4 ( i * i ) ).
DATA(some) = VALUE numbers( FOR n IN squares INDEX INTO at WHERE ( table_line > 1 ) LET twice = 2 * n IN ( twice + at ) ).
ASSERT some = VALUE numbers( ( 10 ) ( 21 ) ( 36 ) ).
some = VALUE #( ( LINES OF squares FROM 3 ) ( ) ). ASSERT some = VALUE numbers( ( 9 ) ( 16 ) ( 0 ) ).
ASSERT lines( VALUE numbers( FOR a IN squares FOR <b> IN squares ( a + <b> ) ) ) = 16.
ASSERT REDUCE i( INIT sum = 0 FOR m IN squares NEXT sum = sum + m ) = 30.
ASSERT REDUCE string( INIT t = `` s = `` FOR j = 3 THEN j - 1 WHILE j > 0 NEXT t = t && s && j s = `,` ) = `3,2,1`.

*=== components before a line hold for the lines after it
DATA range TYPE RANGE OF i.
range = VALUE #( sign = 'I' option = 'EQ' ( low = 1 ) ( low = 3 ) option = 'GT' ( low = 9 ) ).
ASSERT 3 IN range AND 10 IN range AND 2 NOT IN range.

*=== corresponding with base, mapping and except
TYPES: BEGIN OF a, x TYPE i, y TYPE i, z TYPE i, END OF a, BEGIN OF b, x TYPE i, y TYPE i, w TYPE i, END OF b.
DATA(a) = VALUE a( x = 1 y = 2 z = 3 ). DATA(b) = VALUE b( w = 9 ).
ASSERT CORRESPONDING b( BASE ( b ) a ) = VALUE b( x = 1 y = 2 w = 9 ).
b = CORRESPONDING #( a MAPPING w = z EXCEPT y ). ASSERT b = VALUE b( x = 1 w = 3 ).

*=== table expressions read, write and fail
TYPES: BEGIN OF row, k TYPE i, v TYPE string, END OF row.
DATA rows TYPE SORTED TABLE OF row WITH UNIQUE KEY k. rows = VALUE #( ( k = 2 v = `b` ) ( k = 1 v = `a` ) ).
rows[ k = 2 ]-v = `B`. ASSERT rows[ 2 ]-v = `B` AND line_index( rows[ v = `B` ] ) = 2 AND line_index( rows[ k = 7 ] ) = 0.
ASSERT VALUE string( rows[ k = 7 ]-v DEFAULT `none` ) = `none`.
ASSIGN rows[ k = 7 ] TO FIELD-SYMBOL(<row>). ASSERT sy-subrc = 8.
ASSERT lines( FILTER #( rows WHERE k > 1 ) ) = 1.
TRY. DATA(row) = rows[ 3 ]. CATCH cx_sy_itab_line_not_found. WRITE / 'missing'. ENDTRY.
*> missing

*=== groups in a constructor
TYPES: BEGIN OF row, k TYPE c LENGTH 1, n TYPE i, END OF row, rows TYPE STANDARD TABLE OF row WITH EMPTY KEY.
DATA(rows) = VALUE rows( ( k = 'b' n = 1 ) ( k = 'a' n = 2 ) ( k = 'b' n = 4 ) ).
DATA(sums) = VALUE rows( FOR GROUPS g OF r IN rows GROUP BY r-k ASCENDING
  ( k = g n = REDUCE #( INIT s = 0 FOR m IN GROUP g NEXT s = s + m-n ) ) ).
ASSERT sums = VALUE rows( ( k = 'a' n = 2 ) ( k = 'b' n = 5 ) ).
LOOP AT rows INTO DATA(one) GROUP BY one-k.
  DATA(count) = 0. LOOP AT GROUP one INTO DATA(member). count = count + 1. ENDLOOP.
  WRITE / |{ one-k }{ count }|.
ENDLOOP.
*> b2
*> a1

*=== truth values
ASSERT xsdbool( 1 < 2 ) = abap_true AND boolc( 1 > 2 ) = ` ` AND xsdbool( 1 > 2 ) = abap_false.
ASSERT 1 = 2 EQUIV 3 = 4.
ASSERT SWITCH i( 'c' WHEN 'a' OR 'b' THEN 1 ) = 0.

*=== modern cond switch
DO 3 TIMES.
  DATA(step) = sy-index.
  DATA(size) = COND string( WHEN step > 2 THEN `large`
                            WHEN step > 1 THEN `medium` ).
  DATA(weight) = SWITCH i( step WHEN 1 OR 2 THEN 10
                                ELSE 99 ).
  WRITE / |{ step } [{ size }] { weight }|.
ENDDO.
*> 1 [] 10
*> 2 [medium] 10
*> 3 [large] 99

*=== modern line exists
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
IF line_exists( rows[ id = 'B' qty = 2 ] ).
  WRITE / |B exists|.
ENDIF.
IF NOT line_exists( rows[ id = 'B' qty = 1 ] ).
  WRITE / |all components count|.
ENDIF.
WRITE / |{ line_index( rows[ id = 'B' ] ) }|.
WRITE / |{ line_index( rows[ id = 'Q' ] ) }|.
*> B exists
*> all components count
*> 2
*> 0

*=== modern loop group by
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
DATA total TYPE i.
rows = VALUE #( ( id = 'B' qty = 1 ) ( id = 'A' qty = 2 )
                ( id = 'B' qty = 4 ) ).
LOOP AT rows INTO row GROUP BY ( id = row-id size = GROUP SIZE )
     INTO DATA(bucket).
  CLEAR total.
  LOOP AT GROUP bucket INTO DATA(member).
    total = total + member-qty.
  ENDLOOP.
  WRITE / |{ bucket-id } { bucket-size } { total }|.
ENDLOOP.
*> B 2 5
*> A 1 2

*=== modern table expressions
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
rows[ id = 'B' ]-qty = 20.
WRITE / |{ rows[ 2 ]-qty } { rows[ id = 'A' ]-qty }|.
TRY.
    row = rows[ id = 'Q' ].
  CATCH cx_sy_itab_line_not_found.
    WRITE / |no such line|.
ENDTRY.
row = VALUE #( rows[ id = 'Q' ] OPTIONAL ).
WRITE / |{ row-qty }|.
DATA(qty) = VALUE i( rows[ id = 'Q' ]-qty DEFAULT -1 ).
WRITE / |{ qty }|.
*> 20 1
*> no such line
*> 0
*> -1

*=== modern value base
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( id = 'A' ( qty = 1 ) ( qty = 2 )
                id = 'B' ( qty = 3 ) ).
rows = VALUE #( BASE rows ( id = 'C' ) ).
APPEND VALUE #( qty = 9 ) TO rows.
LOOP AT rows INTO DATA(line).
  WRITE / |[{ line-id }] { line-qty }|.
ENDLOOP.
*> [A] 1
*> [A] 2
*> [B] 3
*> [C] 0
*> [] 9

*=== FILTER with EXCEPT IN keeps the rows that no row of the filter table matches
TYPES: BEGIN OF ty, k TYPE i, v TYPE c LENGTH 1, END OF ty.
DATA rows TYPE STANDARD TABLE OF ty WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY by_k COMPONENTS k.
DATA keys TYPE SORTED TABLE OF i WITH NON-UNIQUE KEY table_line.
rows = VALUE #( ( k = 3 v = 'c' ) ( k = 1 v = 'a' ) ( k = 2 v = 'b' ) ).
keys = VALUE #( ( 1 ) ( 1 ) ( 2 ) ).
LOOP AT FILTER #( rows IN keys WHERE k = table_line ) INTO DATA(row). WRITE row-v. ENDLOOP.
WRITE /.
LOOP AT FILTER #( rows EXCEPT IN keys WHERE k <> table_line ) INTO row. WRITE row-v. ENDLOOP.
WRITE '-'.
LOOP AT FILTER #( rows EXCEPT IN keys WHERE k <= table_line ) INTO row. WRITE row-v. ENDLOOP.
*> a b
*> - c

*=== FILTER by a secondary key reads in that key's order
TYPES: BEGIN OF ty, k TYPE i, v TYPE c LENGTH 1, END OF ty.
DATA rows TYPE STANDARD TABLE OF ty WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY by_k COMPONENTS k.
rows = VALUE #( ( k = 3 v = 'c' ) ( k = 1 v = 'a' ) ( k = 2 v = 'b' ) ).
rows = FILTER #( rows USING KEY by_k WHERE k >= 2 ).
LOOP AT rows INTO DATA(row). WRITE row-v. ENDLOOP.
*> b c

*=== SWITCH takes its type from the first result, and is initial without a match
DATA(short) = SWITCH #( 2 WHEN 1 THEN 'ab' WHEN 2 THEN 'cdef' ).
DATA number TYPE i VALUE 7.
number = SWITCH #( number WHEN 1 THEN 5 ).
DATA(first) = SWITCH string( '01' WHEN 1 THEN `number` WHEN '01' THEN `text` ).
WRITE: short, number, first.
*> cd 0  number

*=== SWITCH evaluates its operand once, and only the chosen result
CLASS counter DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA calls TYPE i.
    CLASS-METHODS next RETURNING VALUE(number) TYPE i.
ENDCLASS.
CLASS counter IMPLEMENTATION.
  METHOD next. calls = calls + 1. number = calls. ENDMETHOD.
ENDCLASS.
DATA(chosen) = SWITCH i( counter=>next( ) WHEN 3 THEN 1 / 0 WHEN 2 THEN 2 WHEN 1 THEN 9 ).
WRITE: chosen, counter=>calls.
*> 9  1
