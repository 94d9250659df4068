*=== a failed assertion ends the snippet
ASSERT 1 = 2.
*! Line 1

*=== declarations have defaults, and may follow statements
DATA: c, n TYPE n, p TYPE p, text(5) VALUE 'abcdefg'.
c = 'xy'. n = 12. ASSERT c = 'x' AND n = '2' AND text = 'abcde'.
DO 2 TIMES. DATA count TYPE i VALUE 5. count = count + 1. ENDDO.
ASSERT count = 7.

*=== constants may be structures and give lengths
CONSTANTS: width TYPE i VALUE 3, BEGIN OF colour, red TYPE c LENGTH width VALUE 'RED', END OF colour.
DATA text LIKE colour-red VALUE colour-red.
ASSERT text = 'RED'.

*=== included components
TYPES: BEGIN OF key, id TYPE i, END OF key.
TYPES BEGIN OF row. INCLUDE TYPE key. INCLUDE TYPE key AS other RENAMING WITH SUFFIX _2. TYPES END OF row.
DATA row TYPE row. row-id = 1. row-id_2 = 2.
ASSERT row-other-id = 2. row-other-id = 3. ASSERT row-id_2 = 3.

*=== clear with a filler, and clear of a start value
DATA: c TYPE c LENGTH 3 VALUE 'abc', BEGIN OF s, n TYPE i VALUE 4, END OF s.
ASSERT s-n = 4. CLEAR s. ASSERT s IS INITIAL.
CLEAR c WITH 'x'. ASSERT c = 'xxx'. CLEAR c+1(1). ASSERT c = 'x x'.

*=== field symbols alias what they are assigned
DATA: BEGIN OF s, a TYPE i, b TYPE c LENGTH 4, END OF s.
FIELD-SYMBOLS: <any> TYPE any, <i> TYPE i, <part> TYPE c.
ASSIGN s-a TO <i>. <i> = 3. ASSERT s-a = 3.
ASSIGN COMPONENT 2 OF STRUCTURE s TO <any>. <any> = 'abcdef'. ASSERT s-b = 'abcd'.
ASSIGN s-b+1(2) TO <part>. <part> = 'XY'. ASSERT s-b = 'aXYd'.
ASSIGN COMPONENT 'NONE' OF STRUCTURE s TO <any>. ASSERT sy-subrc = 4 AND <any> = 'aXYd'.
ASSIGN COMPONENT 'A' OF STRUCTURE s TO <any>. <any> = <any> * 2 + 1. ASSERT s-a = 7.
UNASSIGN <any>. ASSERT <any> IS NOT ASSIGNED.
ASSIGN 7 TO <i>. ASSERT <i> = 7.

*=== a field symbol that is not assigned cannot be read
FIELD-SYMBOLS <i> TYPE i.
WRITE <i>.
*! <I>

*=== generic code walks over any table
TYPES: BEGIN OF row, a TYPE i, b TYPE string, END OF row.
DATA rows TYPE TABLE OF row. rows = VALUE #( ( a = 1 b = `x` ) ( a = 2 b = `y` ) ).
FIELD-SYMBOLS: <table> TYPE STANDARD TABLE, <row> TYPE any, <cell> TYPE any.
ASSIGN rows TO <table>. APPEND INITIAL LINE TO <table> ASSIGNING <row>.
DATA text TYPE string.
LOOP AT <table> ASSIGNING <row>.
  DO.
    ASSIGN COMPONENT sy-index OF STRUCTURE <row> TO <cell>.
    IF sy-subrc <> 0. EXIT. ENDIF.
    text = |{ text }{ <cell> };|.
  ENDDO.
ENDLOOP.
ASSERT text = `1;x;2;y;0;;` AND lines( <table> ) = 3.

*=== data references
TYPES: BEGIN OF row, n TYPE i, END OF row.
DATA: rows TYPE TABLE OF row, typed TYPE REF TO row, any TYPE REF TO data, n TYPE i.
ASSERT typed IS NOT BOUND.
APPEND INITIAL LINE TO rows REFERENCE INTO typed. typed->n = 4. ASSERT rows[ 1 ]-n = 4.
GET REFERENCE OF n INTO any. ASSIGN any->* TO FIELD-SYMBOL(<n>). <n> = 9. ASSERT n = 9.
CREATE DATA typed. ASSERT typed->n = 0.
CREATE DATA any LIKE LINE OF rows. DATA(fresh) = NEW i( 3 ). ASSERT fresh->* = 3.
LOOP AT rows REFERENCE INTO DATA(each). each->n = each->n + 1. ENDLOOP. ASSERT rows[ 1 ]-n = 5.

*=== describe field
DATA: p TYPE p LENGTH 5 DECIMALS 2, c TYPE c LENGTH 7, kind TYPE c LENGTH 1, n TYPE i.
DESCRIBE FIELD p TYPE kind DECIMALS n. ASSERT kind = 'P' AND n = 2.
DESCRIBE FIELD c LENGTH n IN CHARACTER MODE. ASSERT n = 7.
DESCRIBE FIELD p LENGTH n IN BYTE MODE. ASSERT n = 5.

*=== move-corresponding between tables and nested structures
TYPES: BEGIN OF a, x TYPE i, y TYPE i, BEGIN OF in, p TYPE i, q TYPE i, END OF in, END OF a,
       BEGIN OF b, y TYPE string, z TYPE i, BEGIN OF in, q TYPE i, END OF in, END OF b.
DATA: from TYPE TABLE OF a, to TYPE TABLE OF b.
from = VALUE #( ( x = 1 y = 2 in-p = 3 in-q = 4 ) ).
MOVE-CORRESPONDING from TO to. MOVE-CORRESPONDING from TO to KEEPING TARGET LINES.
ASSERT lines( to ) = 2 AND to[ 2 ]-y = `2 ` AND to[ 1 ]-in-q = 4.

*=== macros are expanded
DATA: a TYPE i, b TYPE i.
DEFINE grow. &1 = &1 + &2. END-OF-DEFINITION.
grow: a 2, b 3, a b. ASSERT a = 5.

*=== keywords are not reserved
DATA: index TYPE i VALUE 1, from TYPE i VALUE 2, table TYPE TABLE OF i, in TYPE string VALUE `ab`, mod TYPE i.
APPEND from TO table. READ TABLE table INDEX index INTO mod. mod = mod MOD from.
FIND 'b' IN in. ASSERT sy-subrc = 0 AND mod = 0.

*=== copy deep structure by value
TYPES: BEGIN OF ty_order,
         id    TYPE i,
         items TYPE STANDARD TABLE OF i WITH DEFAULT KEY,
       END OF ty_order.
DATA: first  TYPE ty_order,
      second TYPE ty_order.
first-id = 1.
APPEND 10 TO first-items.
second = first.
IF second = first.
  WRITE / |equal after copy|.
ENDIF.
APPEND 20 TO second-items.
WRITE / |{ lines( first-items ) } { lines( second-items ) }|.
CLEAR first.
WRITE / |{ first-id } { second-id } { lines( second-items ) }|.
*> equal after copy
*> 1 2
*> 0 1 2

*=== copy move corresponding
DATA: BEGIN OF source,
        amount TYPE p LENGTH 8 DECIMALS 3 VALUE '12.345',
        item   TYPE c LENGTH 4 VALUE '20',
        extra  TYPE i VALUE 7,
      END OF source.
DATA: BEGIN OF target,
        item   TYPE n LENGTH 6,
        note   TYPE c LENGTH 4 VALUE 'keep',
        amount TYPE p LENGTH 8 DECIMALS 2,
      END OF target.
MOVE-CORRESPONDING source TO target.
WRITE / |{ target-item } { target-note } { target-amount }|.
*> 000020 keep 12.35

*=== syntax chained statements
DATA: a TYPE i VALUE 1, b TYPE i VALUE 2,
      code(4) TYPE c, digits(3) TYPE n, flag.
ADD 10 TO: a, b.
MOVE: 'ABCDEF' TO code,
      5 TO digits,
      'XY' TO flag.
WRITE / |{ a } { b } { code } { digits } { flag }|.
CLEAR: a, code, digits.
WRITE / |{ a } { b } [{ code }] { digits }|.
*> 11 12 ABCD 005 X
*> 0 12 [] 000

*=== syntax namespace names
TYPES: BEGIN OF _ty_s_row,
         /bic/zqty   TYPE i,
         /bic/zparts TYPE i,
       END OF _ty_s_row.
DATA: row   TYPE _ty_s_row,
      share TYPE _ty_s_row-/bic/zqty.
FIELD-SYMBOLS <row> TYPE _ty_s_row.
ASSIGN row TO <row>.
<row>-/bic/zqty = 12.
<row>-/BIC/ZPARTS = 4.
share = row-/bic/zqty / row-/bic/zparts.
WRITE / |{ share }|.
*> 3

*=== offset and length reach the text that a mixed structure begins with
DATA: BEGIN OF row, a(2) VALUE 'ab', n(2) TYPE n VALUE 12, amount TYPE i VALUE 7, z VALUE 'z', END OF row.
FIELD-SYMBOLS <any> TYPE any.
ASSIGN row-n TO FIELD-SYMBOL(<number>).
WRITE / row+1(2).
row+1(2) = 'x9'.
ASSIGN row TO <any>.
<any>(1) = 'y'.
WRITE / |{ row-a } { <number> } { row-amount } { row-z } { <any>+2(2) }|.
*> b1
*> yx 92 7 z 92

*=== offset and length do not reach beyond that text
DATA: BEGIN OF row, a(2), amount TYPE i, END OF row.
WRITE row+1(2).
*! outside the field
