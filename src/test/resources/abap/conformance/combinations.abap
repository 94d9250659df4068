*=== generic field symbols take the type of what they stand for
TYPES: BEGIN OF ty, a TYPE c LENGTH 3, n TYPE i, p TYPE p LENGTH 5 DECIMALS 2, END OF ty.
DATA: s TYPE ty, t TYPE TABLE OF ty.
FIELD-SYMBOLS: <f> TYPE any, <t> TYPE ANY TABLE, <r> TYPE any, <st> TYPE STANDARD TABLE.
ASSIGN COMPONENT 'N' OF STRUCTURE s TO <f>.
<f> = 7 / 2.
ASSIGN COMPONENT 3 OF STRUCTURE s TO <f>.
<f> = 7 / 2.
<f> = <f> + 1.
ASSIGN COMPONENT 'A' OF STRUCTURE s TO <f>.
<f> = 'abcd'.
TRANSLATE <f> TO UPPER CASE.
<f>+1(1) = '-'.
APPEND s TO t.
s-n = 1.
APPEND s TO t.
ASSIGN t TO <t>.
ASSIGN t TO <st>.
SORT <st> BY n.
LOOP AT <t> ASSIGNING <r>.
DO.
ASSIGN COMPONENT sy-index OF STRUCTURE <r> TO <f>.
IF sy-subrc <> 0.
EXIT.
ENDIF.
WRITE / |{ <f> }|.
ENDDO.
ENDLOOP.
APPEND INITIAL LINE TO <st> ASSIGNING <r>.
ASSERT <r> IS INITIAL.
READ TABLE <st> INDEX 1 INTO s.
ASSERT s-n = 1.
DELETE <st> INDEX 1.
INSERT s INTO TABLE <t>.
ASSERT lines( <t> ) = 3.
CLEAR <t>.
ASSERT t IS INITIAL.
*> A-C
*> 1
*> 4.50
*> A-C
*> 4
*> 4.50

*=== FORMs recurse, and take tables and untyped parameters
DATA: x TYPE i VALUE 5, r TYPE i, it TYPE TABLE OF i.
PERFORM fac USING x CHANGING r.
WRITE / r.
PERFORM fill TABLES it USING 3.
WRITE / lines( it ).
PERFORM any USING 'abc'.
PERFORM any USING x.
PERFORM cnt.
PERFORM cnt.
FORM fac USING VALUE(n) TYPE i CHANGING res TYPE i.
DATA m TYPE i.
IF n <= 1.
res = 1.
RETURN.
ENDIF.
m = n - 1.
PERFORM fac USING m CHANGING res.
res = res * n.
ENDFORM.
FORM fill TABLES t USING n.
DO n TIMES.
t = sy-index.
APPEND t.
ENDDO.
ENDFORM.
FORM any USING p.
WRITE / p.
ENDFORM.
FORM cnt.
STATICS c TYPE i.
c = c + 1.
WRITE / c.
ENDFORM.
*> 120
*> 3
*> abc
*> 5
*> 1
*> 2

*=== static methods with defaults, exceptions and a class constructor
CLASS lcx DEFINITION INHERITING FROM cx_static_check.
ENDCLASS.
CLASS lcx IMPLEMENTATION.
ENDCLASS.
CLASS lcl DEFINITION.
PUBLIC SECTION.
TYPES ty TYPE TABLE OF string WITH EMPTY KEY.
CONSTANTS c TYPE i VALUE 3.
CLASS-DATA n TYPE i.
CLASS-METHODS: class_constructor, fib IMPORTING n TYPE i RETURNING VALUE(r) TYPE i, two IMPORTING a TYPE i DEFAULT 4 b TYPE any OPTIONAL EXPORTING e TYPE string CHANGING t TYPE ty OPTIONAL, boom RAISING lcx, cl EXCEPTIONS bad, lst RETURNING VALUE(r) TYPE ty.
ENDCLASS.
CLASS lcl IMPLEMENTATION.
METHOD class_constructor.
n = 9.
ENDMETHOD.
METHOD fib.
r = COND #( WHEN n < 2 THEN n ELSE fib( n - 1 ) + fib( n - 2 ) ).
ENDMETHOD.
METHOD two.
e = |{ a }{ boolc( b IS SUPPLIED ) }|.
APPEND e TO t.
ENDMETHOD.
METHOD boom.
RAISE EXCEPTION TYPE lcx.
ENDMETHOD.
METHOD cl.
RAISE bad.
ENDMETHOD.
METHOD lst.
r = VALUE #( ( `a` ) ( `b` ) ).
ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
DATA t TYPE lcl=>ty.
WRITE / |{ lcl=>fib( 10 ) } { lcl=>n } { lcl=>c }|.
lcl=>two( EXPORTING b = 1 IMPORTING e = DATA(e) CHANGING t = t ).
WRITE / t[ 1 ].
lcl=>two( ).
TRY.
lcl=>boom( ).
CATCH lcx INTO DATA(x).
WRITE / x->get_text( ).
ENDTRY.
CALL METHOD lcl=>cl EXCEPTIONS bad = 3.
WRITE / sy-subrc.
LOOP AT lcl=>lst( ) INTO DATA(l).
WRITE l.
ENDLOOP.
*> 55 9 3
*> 4X
*> The exception LCX was raised
*> 3  a b

*=== data references alias their target
DATA: r TYPE REF TO i, d TYPE REF TO data, x TYPE i, t TYPE TABLE OF i.
FIELD-SYMBOLS <f> TYPE any.
GET REFERENCE OF x INTO r.
r->* = 4.
ASSERT x = 4.
d = r.
ASSERT d = r.
ASSIGN d->* TO <f>.
<f> = 5.
ASSERT x = 5.
CREATE DATA d TYPE string.
ASSERT d IS BOUND.
CLEAR d.
ASSERT d IS INITIAL.
ASSIGN d->* TO <f>.
ASSERT sy-subrc = 4.
APPEND 1 TO t.
LOOP AT t REFERENCE INTO r.
r->* = 2.
ENDLOOP.
ASSERT t[ 1 ] = 2.
CREATE DATA r.
r->* = 1.
r = NEW #( 3 ).
ASSERT r->* = 3.
CREATE DATA d LIKE <f>.

*=== secondary keys order, find and refuse duplicates
TYPES: BEGIN OF ty, a TYPE i, b TYPE c LENGTH 1, END OF ty.
DATA t TYPE STANDARD TABLE OF ty WITH NON-UNIQUE SORTED KEY sb COMPONENTS b WITH UNIQUE HASHED KEY ha COMPONENTS a.
t = VALUE #( ( a = 1 b = 'z' ) ( a = 2 b = 'a' ) ( a = 3 b = 'm' ) ).
LOOP AT t INTO DATA(r) USING KEY sb.
WRITE / |{ sy-tabix }{ r-a }|.
ENDLOOP.
READ TABLE t INTO r WITH KEY sb COMPONENTS b = 'm'.
WRITE / |{ sy-tabix }|.
WRITE / t[ KEY ha a = 2 ]-b.
TRY.
APPEND r TO t.
CATCH cx_sy_itab_duplicate_key.
WRITE / 'dup'.
ENDTRY.
DELETE t USING KEY sb WHERE b = 'a'.
WRITE / lines( t ).
*> 12
*> 23
*> 31
*> 2
*> a
*> dup
*> 2

*=== ranges of rows, header lines and SUM
DATA t TYPE TABLE OF i.
DO 6 TIMES.
APPEND sy-index TO t.
ENDDO.
DELETE t FROM 2 TO 3.
WRITE / concat_lines_of( table = t sep = ',' ).
APPEND LINES OF t FROM 3 TO t.
INSERT LINES OF t TO 1 INTO t INDEX 2.
SORT t DESCENDING.
DELETE ADJACENT DUPLICATES FROM t.
WRITE / lines( t ).
LOOP AT t INTO DATA(x) WHERE table_line > 4.
x = x * 2.
MODIFY t FROM x.
ENDLOOP.
WRITE / t[ 1 ].
DATA: BEGIN OF h OCCURS 0, k(2), q TYPE p DECIMALS 1, END OF h.
h-k = 'a'.
h-q = 1.
APPEND h.
APPEND h.
h-k = 'b'.
APPEND h.
LOOP AT h.
AT END OF k.
SUM.
WRITE: / h-k, h-q.
ENDAT.
AT LAST.
WRITE / h-k.
ENDAT.
ENDLOOP.
h-q = 5.
MODIFY h TRANSPORTING q WHERE k = 'a'.
READ TABLE h WITH KEY k = 'a'.
WRITE / h-q.
DESCRIBE TABLE h LINES DATA(n).
WRITE / n.
DATA tt TYPE TABLE OF string_table.
APPEND VALUE #( ( `a` ) ) TO tt.
WRITE / tt[ 1 ][ 1 ].
*> 1 ,4 ,5 ,6
*> 4
*> 12
*> a  2.0
*> b  1.0
*> **
*> 5.0
*> 3
*> a

*=== text statements and conversions in sequence
DATA: c(10) VALUE 'ab', s TYPE string, n(5) TYPE n, l TYPE i VALUE 2, x(2) TYPE x, xs TYPE xstring, f TYPE f, d TYPE d VALUE '20240102'.
SHIFT c RIGHT DELETING TRAILING space.
OVERLAY c WITH '0000000000'.
WRITE / c.
c+l(l) = 'XY'.
WRITE / c+1(l).
s = c+l.
WRITE / s.
UNPACK '12' TO c.
WRITE / c.
x = 255.
WRITE / x.
xs = 'ABCD'.
WRITE / xstrlen( xs ).
l = x.
WRITE / l.
f = '1.5'.
WRITE / f.
WRITE / |{ f }|.
s = f.
WRITE / s.
WRITE d TO c.
WRITE / c.
n = d.
WRITE / n.
SEARCH 'hello big world' FOR 'wor*'.
WRITE / sy-fdpos.
ASSERT 'ABC' CP 'a*'.
ASSERT 'xABC' CP '*b+' AND sy-fdpos = 2.
ASSERT c NP 'x*'.
SPLIT 'a b c' AT space INTO DATA(p) DATA(q).
WRITE / q.
s = `aXbX`.
REPLACE ALL OCCURRENCES OF 'x' IN s WITH `--` IGNORING CASE REPLACEMENT COUNT l.
WRITE: / s, l.
FIND ALL OCCURRENCES OF REGEX '([[:alpha:]])-' IN s RESULTS DATA(res).
WRITE / res[ 2 ]-submatches[ 1 ]-offset.
WRITE / |{ 2 ** 10 } { sqrt( 16 ) } { ipow( base = 2 exp = 5 ) } { nmax( val1 = 1 val2 = 7 ) } { round( val = '2.345' dec = 2 ) } { 1 / 3 } { CONV decfloat34( 1 / 4 ) }|.
WRITE / |{ to_mixed( 'AB_CD' ) } { segment( val = 'a,b' index = 2 sep = ',' ) } { shift_left( val = `00a` sub = '0' ) } { count( val = 'aba' sub = 'a' ) } { match( val = 'a12' regex = '\d+' ) }|.
ASSERT contains( val = 'abc' start = 'ab' ).
ASSERT matches( val = 'abc' regex = 'a.*' ).
DATA: BEGIN OF st, a(2), b(3) TYPE n, END OF st.
st = 'XY123'.
WRITE / st-b.
st+1(2) = 'QQ'.
WRITE / st.
ASSERT st = 'XQQ23'.
*> 00000000ab
*> 0X
*> XY0000ab
*> 0000000012
*> 00FF
*> 2
*> 255
*> 1.5000000000000000E+00
*> 1.5
*> 1.5000000000000000E+00
*> 02.01.2024
*> 20240
*> 10
*> b c
*> a--b-- 2
*> 3
*> 1024 4 32 7 2.35 0 0.25
*> AbCd b a 2 12
*> 123
*> XQQ23

*=== CLEANUP runs, and jumps leave a TRY
DO 3 TIMES.
TRY.
TRY.
IF sy-index = 1.
CONTINUE.
ENDIF.
DATA(i) = 1 / 0.
CLEANUP.
WRITE / 'c'.
ENDTRY.
CATCH cx_root INTO DATA(e).
WRITE / e->get_text( ).
EXIT.
ENDTRY.
ENDDO.
WRITE / sy-index.
WHILE sy-index < 3.
WRITE sy-index.
ENDWHILE.
RETURN.
WRITE 'x'.
*> c
*> Division by zero: 1 / 0
*> 0  1  2

*=== a text compares with an integer without overflow, and a numeric text with a date by its digits
DATA: m(18) VALUE '000000012345678901', n(8) TYPE n VALUE '20240101', d TYPE d VALUE '20240101', i TYPE i VALUE 2.
FIELD-SYMBOLS <a> TYPE any.
ASSIGN m TO <a>.
ASSERT m > 0 AND <a> > 0 AND n = d AND d = n AND i = '1.6' AND i = n(1).
m = ' 2'.
ASSERT m = i AND <a> = i.

*=== the key of a sorted table cannot be changed in a loop
TYPES: BEGIN OF ty, k TYPE i, v TYPE i, END OF ty.
DATA t TYPE SORTED TABLE OF ty WITH UNIQUE KEY k.
LOOP AT t ASSIGNING FIELD-SYMBOL(<r>).
<r>-v = 1.
<r>-k = 2.
ENDLOOP.
*! cannot be changed

*=== generic parameters calculate in the type of the actual ones
CLASS l DEFINITION.
PUBLIC SECTION.
CLASS-METHODS: a IMPORTING p TYPE p n TYPE numeric c TYPE c t TYPE ANY TABLE OPTIONAL RETURNING VALUE(r) TYPE string, b EXPORTING e TYPE any t TYPE STANDARD TABLE, v IMPORTING VALUE(t) TYPE string_table VALUE(x) TYPE any, c CHANGING c TYPE clike.
ENDCLASS.
CLASS l IMPLEMENTATION.
METHOD a.
DATA(z) = p * n.
r = |{ p * n } { c }{ lines( t ) } { abs( n ) }|.
ENDMETHOD.
METHOD b.
e = 5.
APPEND `x` TO t.
ENDMETHOD.
METHOD v.
CLEAR t.
x = 0.
ENDMETHOD.
METHOD c.
CONCATENATE c 'xyz' INTO c.
SHIFT c.
REPLACE 'x' IN c WITH 'Q'.
c = to_upper( c ).
ENDMETHOD.
ENDCLASS.
DATA: p TYPE p DECIMALS 2 VALUE '1.25', s TYPE string, t TYPE string_table, i TYPE i VALUE 3, c(4) VALUE 'ab'.
WRITE / l=>a( p = p n = -2 c = 'abc' ).
WRITE / l=>a( p = '1.5' n = i c = c t = t ).
l=>b( IMPORTING e = s t = t ).
l=>v( t = t x = i ).
WRITE / |{ s }{ lines( t ) }{ i }|.
l=>c( CHANGING c = c ).
WRITE / c.
*> -2.50 abc0 2
*> 4.5 ab0 3
*> 5 13
*> BQY

*=== MESSAGE RAISING ends a function module
FUNCTION z_f IMPORTING VALUE(a) TYPE i b TYPE c DEFAULT 'X' EXPORTING VALUE(r) TYPE i TABLES t STRUCTURE sy EXCEPTIONS no.
IF a = 0.
MESSAGE e001(zz) WITH 'oops' RAISING no.
ENDIF.
r = a * 2.
ENDFUNCTION.
DATA: r TYPE i, t LIKE TABLE OF sy.
CALL FUNCTION 'Z_F' EXPORTING a = 2 IMPORTING r = r TABLES t = t EXCEPTIONS OTHERS = 1.
WRITE / r.
CALL FUNCTION 'Z_F' EXPORTING a = 0 IMPORTING r = r TABLES t = t EXCEPTIONS no = 7 OTHERS = 1.
WRITE: / sy-subrc, sy-msgv1.
*> 4
*> 7  oops

*=== deep structures copy by value, and expressions mix
TYPES: BEGIN OF a, x TYPE i, s TYPE string, END OF a, BEGIN OF b, n TYPE a, t TYPE TABLE OF a WITH EMPTY KEY, END OF b.
CONSTANTS: BEGIN OF k, one TYPE i VALUE 1, BEGIN OF in, s TYPE string VALUE `z`, END OF in, END OF k, e TYPE a VALUE IS INITIAL.
DATA: v TYPE b, w TYPE b, tb TYPE TABLE OF b, h TYPE HASHED TABLE OF a WITH UNIQUE KEY table_line.
v = VALUE #( n-x = k-one n-s = k-in-s t = VALUE #( ( x = 2 ) ) ).
APPEND v TO tb.
v-t[ 1 ]-x = 9.
ASSERT tb[ 1 ]-t[ 1 ]-x = 2.
ASSERT v <> tb[ 1 ].
ASSERT w-n = e.
v = VALUE #( BASE v n = VALUE #( x = v-n-x + 1 ) ).
ASSERT v-n-x = 2 AND lines( v-t ) = 1.
INSERT v-n INTO TABLE h.
INSERT v-n INTO TABLE h.
ASSERT sy-subrc = 4.
READ TABLE h WITH TABLE KEY table_line = v-n TRANSPORTING NO FIELDS.
ASSERT sy-subrc = 0.
DELETE TABLE h FROM v-n.
ASSERT h IS INITIAL.
SORT tb BY n-x DESCENDING.
LOOP AT tb INTO w WHERE n-x = 1 AND t IS NOT INITIAL.
WRITE / w-n-s.
ENDLOOP.
MODIFY tb FROM v TRANSPORTING n-s WHERE n-x = 1.
ASSERT tb[ 1 ]-n-s IS INITIAL.
DATA(s) = SWITCH string( v-n-x WHEN 1 THEN `a` ELSE `b` ).
DATA(c) = COND #( WHEN s = `b` THEN 'yes' ELSE 'no' ).
WRITE / c.
s &&= `x`.
DATA(i) = 7.
i /= 2.
i = - i.
WRITE / |{ s }{ i }|.
DATA tm TYPE t VALUE '235959'.
tm = tm + 2.
WRITE / tm.
DATA f TYPE f.
f = 10 / 4.
i = trunc( f ) + frac( f ) * 2.
WRITE / i.
i = ceil( 5 / 4 ).
WRITE / i.
i = floor( '2.7' ).
WRITE / i.
CASE s.
WHEN 'bx' OR `q`.
WRITE / 'ok'.
ENDCASE.
DATA x TYPE x.
x = '0F'.
DATA y TYPE x VALUE 'F1'.
x = x BIT-AND y.
WRITE / x.
TRY.
i = EXACT #( '1.5' ).
CATCH cx_sy_conversion_rounding.
WRITE / 'round'.
ENDTRY.
DATA i8 TYPE int8 VALUE 9223372036854775807.
TRY.
i8 = i8 + 1.
CATCH cx_sy_arithmetic_overflow.
WRITE / 'ovf'.
ENDTRY.
DATA it TYPE TABLE OF i.
it = VALUE #( ( 1 ) ( 2 ) ( 3 ) ).
LOOP AT it INTO i.
IF i = 2.
INSERT 9 INTO it.
ENDIF.
ENDLOOP.
WRITE / it[ 2 ].
it = VALUE #( FOR q IN it WHERE ( table_line < 9 ) ( q * 2 ) ).
WRITE / it[ lines( it ) ].
DELETE it FROM 2.
WRITE / lines( it ).
MOVE-CORRESPONDING v-t TO w-t KEEPING TARGET LINES.
WRITE / lines( w-t ).
*> z
*> yes
*> bx-4
*> 000001
*> 3
*> 1
*> 2
*> ok
*> 01
*> round
*> ovf
*> 9
*> 6
*> 1
*> 2

*=== a sorted table with another key is converted for a method, not searched by the wrong key
TYPES: BEGIN OF row, a TYPE i, b TYPE i, END OF row,
       by_a TYPE SORTED TABLE OF row WITH UNIQUE KEY a,
       by_b TYPE SORTED TABLE OF row WITH UNIQUE KEY b.
CLASS finder DEFINITION.
  PUBLIC SECTION.
    CLASS-METHODS a_of IMPORTING rows TYPE by_b RETURNING VALUE(a) TYPE i.
ENDCLASS.
CLASS finder IMPLEMENTATION.
  METHOD a_of.
    a = rows[ b = 7 ]-a.
  ENDMETHOD.
ENDCLASS.
DATA(rows) = VALUE by_a( ( a = 1 b = 9 ) ( a = 2 b = 8 ) ( a = 3 b = 7 ) ).
WRITE / finder=>a_of( rows ).
*> 3

*=== the smallest integers are constants like any other
DATA(small) = -2147483648.
DATA(smaller) = cl_abap_math=>min_int8.
WRITE / |{ small } { smaller }|.
*> -2147483648 -9223372036854775808
