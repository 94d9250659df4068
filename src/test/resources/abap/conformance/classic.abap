*=== CASTING reads and writes the same memory
TYPES: BEGIN OF day_parts, year TYPE n LENGTH 4, month TYPE n LENGTH 2, day TYPE n LENGTH 2, END OF day_parts.
TYPES two TYPE c LENGTH 2.
DATA: posted TYPE d VALUE '20240229', key TYPE c LENGTH 6 VALUE 'DE4711'.
FIELD-SYMBOLS: <parts> TYPE day_parts, <head> TYPE any.
ASSIGN posted TO <parts> CASTING.
WRITE / |{ <parts>-day }.{ <parts>-month }.{ <parts>-year }|.
<parts>-day = 1.
WRITE / |{ posted }|.
ASSIGN key TO <head> CASTING TYPE two.
WRITE / |{ <head> }|.
<head> = 'FRA'.
WRITE / |{ key }|.
*> 29.02.2024
*> 20240201
*> DE
*> FR4711
*=== CATCH SYSTEM-EXCEPTIONS leaves the block and sets sy-subrc
DATA: price TYPE i, pieces TYPE i, text TYPE c LENGTH 5 VALUE 'n/a', reached TYPE i.
CATCH SYSTEM-EXCEPTIONS arithmetic_errors = 4 conversion_errors = 6.
  price = 90 / pieces.
  reached = reached + 1.
ENDCATCH.
WRITE / |{ sy-subrc } { reached }|.
CATCH SYSTEM-EXCEPTIONS arithmetic_errors = 4 conversion_errors = 6.
  pieces = text.
ENDCATCH.
WRITE / |{ sy-subrc }|.
CATCH SYSTEM-EXCEPTIONS convt_no_number = 1 OTHERS = 8.
  pieces = 0.
  price = 90 / pieces.
ENDCATCH.
WRITE / |{ sy-subrc }|.
CATCH SYSTEM-EXCEPTIONS OTHERS = 8.
  pieces = 3.
  price = 90 / pieces.
ENDCATCH.
WRITE / |{ sy-subrc } { price }|.
*> 4 0
*> 6
*> 8
*> 0 30
*=== CORRESPONDING fills the rows that the lookup table has
TYPES: BEGIN OF order, vendor TYPE c LENGTH 2, city TYPE string, amount TYPE i, END OF order.
TYPES: BEGIN OF master, id TYPE c LENGTH 2, city TYPE string, END OF master.
DATA: orders TYPE STANDARD TABLE OF order WITH EMPTY KEY, row TYPE order.
DATA vendors TYPE HASHED TABLE OF master WITH UNIQUE KEY id.
vendors = VALUE #( ( id = 'V1' city = `Lyon` ) ( id = 'V2' city = `Graz` ) ).
orders = VALUE #( ( vendor = 'V2' city = `old` amount = 4 ) ( vendor = 'V9' city = `old` amount = 5 ) ( vendor = 'V1' amount = 6 ) ).
orders = CORRESPONDING #( orders FROM vendors USING id = vendor ).
LOOP AT orders INTO row.
  WRITE / |{ row-vendor } { row-city } { row-amount }|.
ENDLOOP.
*> V2 Graz 4
*> V9 old 5
*> V1 Lyon 6
*=== DO VARYING steps through components and writes back
DATA: BEGIN OF totals,
      amount01 TYPE i VALUE 10, pieces01 TYPE i VALUE 1,
      amount02 TYPE i VALUE 20, pieces02 TYPE i VALUE 2,
      amount03 TYPE i VALUE 30, pieces03 TYPE i VALUE 3,
    END OF totals.
DATA: amount TYPE i, pieces TYPE i, so_far TYPE i.
DO 3 TIMES VARYING amount FROM totals-amount01 NEXT totals-amount02
           VARYING pieces FROM totals-pieces01 NEXT totals-pieces02.
  WRITE / |period { sy-index }: { amount } for { pieces }|.
  so_far = so_far + amount.
  amount = so_far.
ENDDO.
WRITE / |{ totals-amount01 } { totals-amount02 } { totals-amount03 } { totals-pieces03 }|.
*> period 1: 10 for 1
*> period 2: 20 for 2
*> period 3: 30 for 3
*> 10 30 60 3
*=== ABAP memory holds copies by name
DATA: plants TYPE STANDARD TABLE OF string WITH EMPTY KEY, back LIKE plants, total TYPE i VALUE 5, number TYPE i.
plants = VALUE #( ( `P1` ) ( `P2` ) ).
EXPORT list = plants sum = total TO MEMORY ID 'ZLOAD'.
CLEAR plants.
IMPORT list = back sum = number FROM MEMORY ID 'ZLOAD'.
WRITE / |{ sy-subrc } { lines( back ) } { number }|.
total = 6.
EXPORT sum = total TO MEMORY ID 'ZLOAD'.
back = VALUE #( ( `mine` ) ).
IMPORT list = back sum = number FROM MEMORY ID 'ZLOAD'.
WRITE / |{ sy-subrc } { back[ 1 ] } { number }|.
FREE MEMORY ID 'ZLOAD'.
number = 99.
IMPORT sum = number FROM MEMORY ID 'ZLOAD'.
WRITE / |{ sy-subrc } { number }|.
*> 0 2 5
*> 0 mine 6
*> 4 99
*=== STEP takes every nth row, also backwards
DATA: days TYPE STANDARD TABLE OF i WITH EMPTY KEY, some LIKE days, day TYPE i, seen TYPE string.
days = VALUE #( ( 10 ) ( 20 ) ( 30 ) ( 40 ) ( 50 ) ).
LOOP AT days INTO day STEP 2.
  seen = seen && |{ sy-tabix }:{ day };|.
ENDLOOP.
WRITE / |{ seen }|.
CLEAR seen.
LOOP AT days INTO day FROM 4 TO 2 STEP -1.
  seen = seen && |{ sy-tabix }:{ day };|.
ENDLOOP.
WRITE / |{ seen }|.
APPEND LINES OF days FROM 2 STEP 2 TO some.
WRITE / |{ lines( some ) } { some[ 1 ] } { some[ 2 ] }|.
*> 1:10;3:30;5:50;
*> 4:40;3:30;2:20;
*> 2 20 40
*=== a cast structure follows its data object, through components and parameters
TYPES: BEGIN OF parts, head(2), BEGIN OF rest, a(1), b(3) TYPE n, END OF rest, END OF parts.
DATA text(8) VALUE 'ABC123xy'.
FIELD-SYMBOLS: <parts> TYPE parts, <same> TYPE parts.
FORM look USING given TYPE parts.
  text(2) = 'QQ'.
  WRITE / given-head.
ENDFORM.
ASSIGN text TO <parts> CASTING.
ASSIGN <parts> TO <same>.
ASSIGN COMPONENT 1 OF STRUCTURE <parts> TO FIELD-SYMBOL(<head>).
text = 'DEF456xy'.
WRITE / |{ <head> } { <same>-rest-b }|.
<head> = 'Z'.
<parts>-rest-b = 7.
WRITE / text.
DATA(copy) = <parts>.
copy-head = 'NO'.
PERFORM look USING <parts>.
CLEAR <parts>.
WRITE / |[{ text }] { copy-head }|.
*> DE 456
*> Z F007xy
*> QQ
*> [   000xy] NO
*=== CASTING shows the bytes of numbers and characters
DATA: number TYPE i VALUE 333, tab(2) TYPE x VALUE '4100', amount TYPE p LENGTH 3 VALUE -12345.
FIELD-SYMBOLS: <bytes> TYPE x, <text> TYPE c, <any> TYPE any.
ASSIGN number TO <bytes> CASTING.
WRITE / |{ <bytes> }|.
<bytes> = 'FFFFFFFF'.
ASSIGN tab TO <text> CASTING.
WRITE / |{ number } { <text> }|.
ASSIGN amount TO <bytes> CASTING.
ASSIGN amount TO <any> CASTING DECIMALS 2.
WRITE / |{ <bytes> } { <any> }|.
<any> = '1.5'.
ASSIGN tab TO <any> CASTING LIKE <text>.
WRITE / |{ amount } { <any> }|.
*> 4D010000
*> -1 A
*> 12345D -123.45
*> 150 A
*=== CASTING keeps alignment gaps, and reaches a component or what a reference points to
DATA: BEGIN OF mixed, flag(1) VALUE 'A', count TYPE i VALUE 2, END OF mixed, nowhere TYPE REF TO data.
FIELD-SYMBOLS <bytes> TYPE x.
ASSIGN mixed TO <bytes> CASTING.
WRITE / |{ <bytes> }|.
ASSIGN COMPONENT 'COUNT' OF STRUCTURE mixed TO <bytes> CASTING.
WRITE / |{ sy-subrc } { <bytes> }|.
ASSIGN nowhere->* TO <bytes> CASTING.
WRITE / |{ sy-subrc }|.
*> 4100000002000000
*> 0 02000000
*> 4
*=== a cast of a row changes the table, and ends with the row
TYPES: BEGIN OF parts, a(1), b(1), END OF parts.
DATA rows TYPE STANDARD TABLE OF char2 WITH EMPTY KEY.
FIELD-SYMBOLS <parts> TYPE parts.
rows = VALUE #( ( 'AB' ) ).
ASSIGN rows[ 1 ] TO FIELD-SYMBOL(<row>).
ASSIGN <row> TO <parts> CASTING.
<parts>-b = 'X'.
ASSERT line_exists( rows[ table_line = 'AX' ] ).
DELETE rows INDEX 1.
ASSERT <parts> IS NOT ASSIGNED.
*=== CASTING needs enough memory
DATA short(2).
FIELD-SYMBOLS <day> TYPE d.
ASSIGN short TO <day> CASTING.
*! needs 16 bytes
*=== CASTING refuses deep types
DATA text TYPE string.
FIELD-SYMBOLS <day> TYPE d.
ASSIGN text TO <day> CASTING.
*! is not supported
*=== CASTING finds no packed number in a text
DATA text(2) VALUE 'zz'.
FIELD-SYMBOLS <number> TYPE p.
ASSIGN text TO <number> CASTING.
WRITE <number>.
*! no value of type p
*=== GET BIT and SET BIT count from the left
DATA: bytes(2) TYPE x VALUE '1B00', bits TYPE string.
DO 8 TIMES.
  GET BIT sy-index OF bytes INTO DATA(bit).
  bits = bits && bit.
ENDDO.
SET BIT 16 OF bytes.
SET BIT 4 OF bytes TO 0.
SET BIT 17 OF bytes.
WRITE / |{ bits } { bytes } { sy-subrc }|.
*> 00011011 0B01 4
*=== a bit position starts at 1
DATA bytes TYPE xstring.
GET BIT 0 OF bytes INTO DATA(bit).
*! not 1 or more
*=== bit operators fill to the longest operand, and bind as NOT, AND, XOR, OR
DATA: long(2) TYPE x VALUE 'FFFF', a TYPE x VALUE '0F', b TYPE x VALUE '01'.
DATA(masked) = long BIT-AND BIT-NOT a.
DATA(joined) = a BIT-OR b BIT-XOR b.
DATA(grouped) = ( a BIT-OR b ) BIT-XOR b.
WRITE / |{ masked } { joined } { grouped }|.
*> F0FF 0F 0E
*=== bytes and bit patterns are compared
DATA: bytes TYPE xstring VALUE '410061', m TYPE x VALUE '61', z TYPE x VALUE '80', o(2) TYPE x VALUE '4100'.
ASSERT bytes BYTE-CS m AND sy-fdpos = 2.
ASSERT bytes BYTE-CN o AND sy-fdpos = 2.
ASSERT o BYTE-CO bytes AND bytes BYTE-CA m AND bytes BYTE-NA z AND o BYTE-NS m.
ASSERT bytes O o AND bytes Z z AND bytes M m AND NOT bytes O m AND NOT bytes M z.
*=== SPLIT and CONCATENATE LINES OF work on bytes
DATA: bytes TYPE xstring VALUE '2000200A410A', cut TYPE x VALUE '0A', first(4) TYPE x, second TYPE xstring.
SPLIT bytes AT cut INTO first second IN BYTE MODE.
SPLIT bytes AT cut INTO TABLE DATA(pieces) IN BYTE MODE.
CONCATENATE LINES OF pieces INTO DATA(joined) IN BYTE MODE.
FIND second(1) IN TABLE pieces IN BYTE MODE MATCH LINE DATA(line).
WRITE / |{ first } { second } { lines( pieces ) } { joined } { line }|.
*> 20002000 410A 2 20002041 2
*=== SHIFT, REPLACE and CLEAR work on bytes
DATA: bytes(4) TYPE x VALUE 'AA01AA02', aa TYPE x VALUE 'AA', two TYPE xstring VALUE '0202'.
DATA rows TYPE STANDARD TABLE OF xstring WITH EMPTY KEY.
SHIFT bytes LEFT DELETING LEADING aa IN BYTE MODE.
WRITE / |{ bytes }|.
SHIFT bytes UP TO aa IN BYTE MODE.
WRITE / |{ bytes } { sy-subrc }|.
CLEAR bytes WITH aa IN BYTE MODE.
APPEND bytes TO rows.
REPLACE FIRST OCCURRENCE OF aa IN bytes WITH two IN BYTE MODE.
WRITE / |{ bytes } { sy-subrc }|.
SHIFT bytes RIGHT DELETING TRAILING aa IN BYTE MODE.
REPLACE ALL OCCURRENCES OF aa IN TABLE rows WITH two(1) IN BYTE MODE REPLACEMENT COUNT DATA(count).
WRITE / |{ bytes } { rows[ 1 ] } { count }|.
*> 01AA0200
*> AA020000 0
*> 0202AAAA 2
*> 00000202 02020202 4
*=== CATCH SYSTEM-EXCEPTIONS takes single errors, and the inner block first
DATA: number TYPE i, text(2), offset TYPE i VALUE 5.
CATCH SYSTEM-EXCEPTIONS data_access_errors = 3.
  CATCH SYSTEM-EXCEPTIONS compute_int_zerodivide = 1 bcd_zerodivide = 1.
    number = 1 / number.
  ENDCATCH.
  WRITE / |{ sy-subrc }|.
  CATCH SYSTEM-EXCEPTIONS arithmetic_errors = 2.
    text = text+offset(1).
  ENDCATCH.
ENDCATCH.
WRITE / |{ sy-subrc }|.
*> 1
*> 3
*=== CATCH SYSTEM-EXCEPTIONS does not take the errors of a procedure
FORM divide.
  DATA number TYPE i.
  number = 1 / number.
ENDFORM.
CATCH SYSTEM-EXCEPTIONS OTHERS = 1.
  PERFORM divide.
ENDCATCH.
*! CX_SY_ZERODIVIDE
*=== errors of one class cannot be told apart
CATCH SYSTEM-EXCEPTIONS bcd_zerodivide = 1 OTHERS = 2.
ENDCATCH.
*! Telling BCD_ZERODIVIDE
*=== VARYING writes back after CONTINUE and EXIT, but not after RETURN
DATA: BEGIN OF row, a TYPE i, b TYPE i, c TYPE i, END OF row, value TYPE i.
FORM leave.
  DO VARYING value FROM row-a NEXT row-b.
    value = 9.
    RETURN.
  ENDDO.
ENDFORM.
DO VARYING value FROM row-c NEXT row-b.
  value = sy-index.
  CHECK sy-index = 2.
  EXIT.
ENDDO.
PERFORM leave.
WRITE / |{ row-a } { row-b } { row-c }|.
*> 0 2 1
*=== VARY steps through the pieces of a text before the condition is tested
DATA: text(6) VALUE 'abcd', pair(2).
WHILE pair <> space VARY pair FROM text(2) NEXT text+2(2) RANGE text.
  pair = to_upper( pair ).
ENDWHILE.
WRITE / text.
*> ABCD
*=== VARYING ends the program past its range
DATA: BEGIN OF row, a TYPE i, b TYPE i, END OF row, value TYPE i.
DO 3 TIMES VARYING value FROM row-a NEXT row-b.
ENDDO.
*! passed the last component
*=== STEP works in FOR, DELETE and hashed tables, and with WHERE
TYPES numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
DATA: hashed TYPE HASHED TABLE OF i WITH UNIQUE KEY table_line, back TYPE i VALUE -2.
DATA(all) = VALUE numbers( FOR n = 1 UNTIL n > 7 ( n ) ).
hashed = all.
DELETE TABLE hashed FROM 5.
WRITE / REDUCE string( INIT s = `` FOR n IN hashed STEP back NEXT s = s && n ).
WRITE / REDUCE string( INIT s = `` FOR n IN all TO 3 STEP -1 WHERE ( table_line <> 4 ) NEXT s = s && n ).
DELETE all FROM 2 TO 5 STEP 3.
WRITE / REDUCE string( INIT s = `` FOR n IN all NEXT s = s && n ).
LOOP AT all INTO DATA(number) STEP -1.
  IF number > 3.
    DELETE all.
  ENDIF.
ENDLOOP.
DATA(reversed) = VALUE numbers( ( LINES OF all STEP -1 ) ).
WRITE / REDUCE string( INIT s = `` FOR n IN reversed NEXT s = s && n ).
LOOP AT all INTO number FROM 1 TO 2 STEP -1.
ENDLOOP.
ASSERT sy-subrc = 4.
*> 742
*> 7653
*> 13467
*> 31
*=== STEP must not be 0
DATA: numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY, size TYPE i.
LOOP AT numbers INTO DATA(number) STEP size.
ENDLOOP.
*! STEP must not be 0
*=== an enumeration counts its constants, and shows their names
TYPES: BEGIN OF ENUM size, small, medium, large, END OF ENUM size.
DATA: chosen TYPE size, name TYPE string, sizes TYPE SORTED TABLE OF size WITH UNIQUE KEY table_line.
ASSERT chosen IS INITIAL AND chosen = small AND large > medium.
chosen = CONV size( 1 + 1 ).
name = chosen.
sizes = VALUE #( ( large ) ( small ) ).
WRITE / |{ name } { CONV i( chosen ) } { sizes[ 1 ] WIDTH = 6 }.|.
WRITE / medium.
CASE chosen.
  WHEN small OR medium.
  WHEN large.
    WRITE / 'big'.
ENDCASE.
TRY.
    chosen = CONV size( 3 ).
  CATCH cx_sy_conversion_no_enum_value.
    WRITE / 'none'.
ENDTRY.
*> LARGE 2 SMALL .
*> MEDIUM
*> big
*> none
*=== an enumeration has a base type, a structure, and a place in a class
CLASS order DEFINITION.
  PUBLIC SECTION.
    TYPES: BEGIN OF ENUM status STRUCTURE state BASE TYPE char1,
             open VALUE IS INITIAL, closed VALUE 'C',
           END OF ENUM status STRUCTURE state.
ENDCLASS.
DATA: status TYPE order=>status, text(10).
FIELD-SYMBOLS <any> TYPE any.
WRITE / |{ status }|.
status = order=>state-closed.
ASSIGN status TO <any>.
text = <any>.
WRITE / |{ text } { CONV char1( status ) } { CONV order=>status( space ) }|.
*> OPEN
*> CLOSED C OPEN
*=== an enumerated variable takes only its own constants
TYPES: BEGIN OF ENUM size, small, large, END OF ENUM size.
DATA chosen TYPE size.
chosen = 1.
*! converts to type SIZE
*=== enumerated values are unique
TYPES: BEGIN OF ENUM size, small VALUE IS INITIAL, large VALUE 0, END OF ENUM size.
*! LARGE has the value of another constant
*=== a lookup table is searched by a secondary key, and mapped
TYPES: BEGIN OF item, id TYPE i, code(1), name(5), note(5), END OF item.
DATA items TYPE STANDARD TABLE OF item WITH EMPTY KEY.
DATA names TYPE STANDARD TABLE OF item WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY by_code COMPONENTS code.
items = VALUE #( ( id = 1 code = 'B' name = 'own' ) ).
names = VALUE #( ( id = 7 code = 'B' name = 'first' ) ( id = 8 code = 'A' ) ( id = 9 code = 'C' name = 'other' ) ).
DATA(filled) = CORRESPONDING #( items FROM names USING KEY by_code code = code MAPPING note = name EXCEPT id name ).
WRITE / |{ filled[ 1 ]-id } { filled[ 1 ]-name } { filled[ 1 ]-note } [{ items[ 1 ]-note }]|.
*> 1 own first []
*=== IMPORT takes the short forms, a table's body, a longer text and a wider structure
DATA: BEGIN OF narrow, a TYPE i VALUE 1, END OF narrow, BEGIN OF wide, a TYPE i, b(2) TYPE n VALUE '77', END OF wide.
DATA: rows TYPE i OCCURS 0 WITH HEADER LINE, id(10) VALUE 'ZID', long(5).
APPEND 3 TO rows.
EXPORT rows s FROM narrow text FROM 'abc' TO MEMORY ID id.
REFRESH rows.
IMPORT rows s TO wide text TO long FROM MEMORY ID 'ZID'.
WRITE / |{ lines( rows ) } { wide-a } { wide-b } { long }|.
TRY.
    IMPORT text = rows FROM MEMORY ID id.
  CATCH cx_sy_import_mismatch_error.
    WRITE / 'mismatch'.
ENDTRY.
FREE MEMORY.
IMPORT rows FROM MEMORY ID id.
ASSERT sy-subrc = 4.
*> 1 1 00 abc
*> mismatch
*=== EXPORT stores no references
DATA reference TYPE REF TO i.
EXPORT reference TO MEMORY ID 'A'.
*! without references
*=== ERROR_MESSAGE takes a message of type E from below a function module
FORM complain.
  MESSAGE e007(zz) WITH 'deep'.
ENDFORM.
FUNCTION z_fail EXPORTING VALUE(result) TYPE i.
  result = 1.
  TRY.
      PERFORM complain.
    CATCH cx_root.
  ENDTRY.
ENDFUNCTION.
DATA result TYPE i.
CALL FUNCTION 'Z_FAIL' IMPORTING result = result EXCEPTIONS error_message = 3 OTHERS = 4.
WRITE / |{ sy-subrc } { sy-msgty } { sy-msgno } { sy-msgv1 } { result }|.
*> 3 E 007 deep 0
*=== ERROR_MESSAGE does not take a message of type X, nor OTHERS one of type E
FUNCTION z_inner.
  MESSAGE 'the end' TYPE 'E'.
ENDFUNCTION.
FUNCTION z_outer.
  CALL FUNCTION 'Z_INNER' EXCEPTIONS OTHERS = 1.
ENDFUNCTION.
FUNCTION z_exit.
  CALL FUNCTION 'Z_OUTER' EXCEPTIONS error_message = 2.
  MESSAGE `code ` && sy-subrc TYPE 'X'.
ENDFUNCTION.
CALL FUNCTION 'Z_EXIT' EXCEPTIONS error_message = 3.
*! code 2
*=== MESSAGE RAISING is a plain message unless the call handles it
FUNCTION z_check IMPORTING kind TYPE c EXCEPTIONS odd.
  MESSAGE 'odd' TYPE kind RAISING odd.
  WRITE / 'goes on'.
ENDFUNCTION.
CALL FUNCTION 'Z_CHECK' EXPORTING kind = 'I'.
CALL FUNCTION 'Z_CHECK' EXPORTING kind = 'I' EXCEPTIONS odd = 1.
WRITE / |{ sy-subrc }|.
CALL FUNCTION 'Z_CHECK' EXPORTING kind = 'E' EXCEPTIONS error_message = 2.
WRITE / |{ sy-subrc }|.
*> goes on
*> 1
*> 2
*=== a redefinition knows whether MESSAGE RAISING is handled
CLASS base DEFINITION. PUBLIC SECTION. METHODS test EXCEPTIONS odd. ENDCLASS.
CLASS base IMPLEMENTATION. METHOD test. ENDMETHOD. ENDCLASS.
CLASS strict DEFINITION INHERITING FROM base. PUBLIC SECTION. METHODS test REDEFINITION. ENDCLASS.
CLASS strict IMPLEMENTATION. METHOD test. MESSAGE 'odd' TYPE 'E' RAISING odd. ENDMETHOD. ENDCLASS.
DATA object TYPE REF TO base.
object = NEW strict( ).
object->test( EXCEPTIONS OTHERS = 5 ).
WRITE / |{ sy-subrc }|.
*> 5
*=== MESSAGE formats its variables as WRITE TO does
DATA: amount TYPE p LENGTH 8 DECIMALS 2 VALUE '-1234.5', day TYPE d VALUE '20240131', time TYPE t VALUE '081500'.
DATA: customer TYPE kunnr VALUE '0000004711', unit TYPE meins VALUE 'ST', digits(4) TYPE n VALUE 7.
MESSAGE i001(zz) WITH amount day time 12 INTO DATA(text).
WRITE / |{ sy-msgv1 };{ sy-msgv2 };{ sy-msgv3 };{ sy-msgv4 }|.
MESSAGE i001(zz) WITH customer unit digits ` a` INTO text.
WRITE / |{ sy-msgv1 };{ sy-msgv2 };{ sy-msgv3 };{ sy-msgv4 }|.
*> 1,234.50-;31.01.2024;08:15:00;12
*> 4711;ST;0007; a
*=== INTO makes MESSAGE ignore RAISING
FUNCTION z_check EXCEPTIONS odd.
  MESSAGE e001(zz) WITH 'a' RAISING odd INTO DATA(text).
  WRITE text.
ENDFUNCTION.
CALL FUNCTION 'Z_CHECK' EXCEPTIONS odd = 1.
*> a (ZZ 001)
*=== an EXCEPTION-TABLE decides what becomes of a message
FUNCTION z_check EXCEPTIONS odd.
  MESSAGE 'odd' TYPE 'I' RAISING odd.
  MESSAGE 'bad' TYPE 'E'.
ENDFUNCTION.
DATA codes TYPE abap_func_excpbind_tab.
DATA(name) = `Z_CHECK`.
codes = VALUE #( ( name = 'OTHERS' value = 1 ) ).
CALL FUNCTION name EXCEPTION-TABLE codes.
ASSERT sy-subrc = 1.
codes = VALUE #( ( name = 'ERROR_MESSAGE' value = 2 ) ).
CALL FUNCTION name EXCEPTION-TABLE codes.
ASSERT sy-subrc = 2.
CLEAR codes.
CALL FUNCTION name EXCEPTION-TABLE codes.
*! bad
*=== CASTING takes a type by its name or description
TYPES: BEGIN OF day_parts, year(4) TYPE n, month(2) TYPE n, END OF day_parts.
DATA: day TYPE d VALUE '20240229', name TYPE string VALUE `DAY_PARTS`.
FIELD-SYMBOLS: <parts> TYPE any, <month> TYPE any.
ASSIGN day TO <parts> CASTING TYPE (name).
ASSIGN COMPONENT 'MONTH' OF STRUCTURE <parts> TO <month>.
<month> = 3.
DATA(four) = cl_abap_elemdescr=>get_c( 4 ).
ASSIGN day TO <parts> CASTING TYPE HANDLE four.
WRITE / |{ day } { <parts> }|.
*> 20240329 2024
*=== a dynamic WHERE compares bytes, and goes with STEP
TYPES: BEGIN OF item, id TYPE i, flags TYPE x, size TYPE i, END OF item.
DATA: items TYPE STANDARD TABLE OF item WITH EMPTY KEY, low TYPE x VALUE '01'.
items = VALUE #( ( id = 1 flags = '03' ) ( id = 2 flags = '02' ) ( id = 3 flags = '01' ) ( id = 4 flags = '01' size = 1 ) ).
DATA(condition) = `size = 0 AND flags O low`.
LOOP AT items INTO DATA(item) STEP -1 WHERE (condition).
  WRITE / |{ item-id }|.
ENDLOOP.
*> 3
*> 1
*=== CATCH SYSTEM-EXCEPTIONS takes the errors of dynamic statements
DATA: data TYPE REF TO data, name TYPE string VALUE `NO_SUCH_TYPE`.
CATCH SYSTEM-EXCEPTIONS create_data_unknown_type = 2.
  CREATE DATA data TYPE (name).
ENDCATCH.
WRITE / |{ sy-subrc }|.
*> 2
*=== an enumerated value is described as one
TYPES: BEGIN OF ENUM size, small, large, END OF ENUM size.
DATA chosen TYPE size.
WRITE / cl_abap_typedescr=>describe_by_data( chosen )->type_kind.
*> k
*=== bit-set gives the fewest bytes that hold the bit, or all bits up to a negative one
WRITE |{ bit-set( 1 ) } { bit-set( 8 ) } { bit-set( 9 ) } { bit-set( -3 ) } { bit-set( -14 ) } [{ bit-set( 0 ) }]|.
*> 80 01 0080 E0 FFFC []
*=== boolx sets its bit if the condition holds
DATA(n) = 2.
DATA(bits) = boolx( bool = n > 1 bit = 8 ) BIT-OR boolx( bool = n < 1 bit = 7 ) BIT-OR boolx( bool = n = 2 bit = n ).
WRITE |{ bits }|.
*> 41
*=== DELETE FROM MEMORY ID frees one ID
DATA n TYPE i.
EXPORT n TO MEMORY ID: 'A', 'B'.
DELETE FROM MEMORY ID 'A'.
IMPORT n FROM MEMORY ID 'A'.
WRITE |{ sy-subrc }|.
IMPORT n FROM MEMORY ID 'B'.
WRITE |{ sy-subrc }|.
*> 4 0
