*=== insert, modify and delete by index set sy-subrc
DATA t TYPE TABLE OF i. t = VALUE #( ( 1 ) ( 2 ) ).
INSERT 3 INTO t INDEX 3. ASSERT sy-subrc = 0. INSERT 9 INTO t INDEX 9. ASSERT sy-subrc = 4.
MODIFY t FROM 7 INDEX 9. ASSERT sy-subrc = 4. DELETE t INDEX 9. ASSERT sy-subrc = 4.
INSERT LINES OF t FROM 2 INTO t INDEX 1. DELETE t FROM 4.
ASSERT concat_lines_of( table = VALUE string_table( FOR n IN t ( |{ n }| ) ) ) = `231`.
APPEND 5 TO t. ASSERT sy-tabix = 4. DESCRIBE TABLE t. ASSERT sy-tfill = 4.

*=== an index that goes with a secondary key or LOOP_KEY counts in that key's order
TYPES: BEGIN OF item, id TYPE i, rank TYPE i, mark TYPE c LENGTH 1, END OF item.
DATA items TYPE STANDARD TABLE OF item WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY ranked COMPONENTS rank.
DATA hashed TYPE HASHED TABLE OF item WITH UNIQUE KEY id WITH NON-UNIQUE SORTED KEY ranked COMPONENTS rank.
items = VALUE #( ( id = 1 rank = 30 ) ( id = 2 rank = 10 ) ( id = 3 rank = 20 ) ).
hashed = items.
LOOP AT items INTO DATA(row) USING KEY ranked WHERE rank = 10.
  MODIFY items FROM VALUE #( mark = 'A' ) INDEX sy-tabix USING KEY loop_key TRANSPORTING mark.
ENDLOOP.
MODIFY items FROM VALUE #( mark = 'B' ) INDEX 3 USING KEY ranked TRANSPORTING mark.
LOOP AT items INTO row USING KEY ranked WHERE rank = 20.
  DELETE items INDEX sy-tabix USING KEY loop_key.
ENDLOOP.
LOOP AT hashed INTO row USING KEY ranked WHERE rank = 20.
  row-mark = 'C'.
  MODIFY hashed FROM row INDEX sy-tabix USING KEY loop_key.
ENDLOOP.
LOOP AT items INTO row. WRITE / |{ row-id }{ row-mark }|. ENDLOOP.
WRITE / hashed[ id = 3 ]-mark.
*> 1B
*> 2A
*> C

*=== INSERT may name its INDEX last
DATA(names) = VALUE string_table( ( `b` ) ).
INSERT INITIAL LINE INTO names ASSIGNING FIELD-SYMBOL(<name>) INDEX 1.
<name> = `a`.
WRITE concat_lines_of( names ).
*> ab

*=== TYPES may declare a generic index table
TYPES numbers TYPE INDEX TABLE OF i.
DATA sorted TYPE SORTED TABLE OF i WITH UNIQUE KEY table_line.
FIELD-SYMBOLS <numbers> TYPE numbers.
sorted = VALUE #( ( 7 ) ( 4 ) ).
ASSIGN sorted TO <numbers>.
READ TABLE <numbers> INTO DATA(first) INDEX 1.
WRITE |{ first }|.
*> 4

*=== a row inserted in a loop goes before the current one
DATA t TYPE TABLE OF i. t = VALUE #( ( 1 ) ( 2 ) ).
LOOP AT t INTO DATA(n). INSERT n * 10 INTO t. ENDLOOP.
LOOP AT t INTO n. WRITE / |{ n }|. ENDLOOP.
*> 10
*> 1
*> 20
*> 2

*=== a loop sees rows appended in it, and skips rows deleted ahead
DATA t TYPE TABLE OF i. t = VALUE #( ( 1 ) ( 2 ) ( 3 ) ).
LOOP AT t INTO DATA(n).
  IF n = 1. APPEND 4 TO t. DELETE t INDEX 2. ENDIF.
  WRITE / |{ sy-tabix }:{ n }|.
ENDLOOP.
*> 4:1
*> 2:3
*> 3:4

*=== read transports and compares
TYPES: BEGIN OF row, k TYPE c LENGTH 1, a TYPE i, b TYPE i, END OF row.
DATA: t TYPE TABLE OF row, r TYPE row. t = VALUE #( ( k = 'x' a = 1 b = 2 ) ).
READ TABLE t INTO r INDEX 1 TRANSPORTING b. ASSERT r = VALUE row( b = 2 ).
READ TABLE t INTO r INDEX 1 COMPARING a. ASSERT sy-subrc = 2.
r = VALUE #( k = 'x' ). READ TABLE t FROM r INTO r. ASSERT r-a = 1.
MODIFY t FROM VALUE #( a = 8 ) TRANSPORTING a WHERE b = 2. ASSERT t[ 1 ] = VALUE row( k = 'x' a = 8 b = 2 ).
DELETE TABLE t FROM r. ASSERT t IS INITIAL.

*=== a miss in a sorted table tells where the row would be
DATA t TYPE SORTED TABLE OF i WITH NON-UNIQUE KEY table_line. t = VALUE #( ( 3 ) ( 1 ) ).
READ TABLE t WITH TABLE KEY table_line = 2 TRANSPORTING NO FIELDS. ASSERT sy-subrc = 4 AND sy-tabix = 2.
READ TABLE t WITH TABLE KEY table_line = 4 TRANSPORTING NO FIELDS. ASSERT sy-subrc = 8 AND sy-tabix = 3.

*=== appending out of order to a sorted table is an error
DATA t TYPE SORTED TABLE OF i WITH UNIQUE KEY table_line.
APPEND 2 TO t.
APPEND 1 TO t.
*! Line 3

*=== secondary keys
TYPES: BEGIN OF row, id TYPE i, name TYPE string, END OF row.
DATA t TYPE HASHED TABLE OF row WITH UNIQUE KEY id WITH NON-UNIQUE SORTED KEY by_name COMPONENTS name.
t = VALUE #( ( id = 1 name = `z` ) ( id = 2 name = `a` ) ( id = 3 name = `m` ) ).
READ TABLE t INTO DATA(r) WITH KEY by_name COMPONENTS name = `m`. ASSERT r-id = 3 AND sy-tabix = 2.
ASSERT t[ KEY by_name INDEX 1 ]-id = 2.
DELETE t USING KEY by_name WHERE name = `m`.
LOOP AT t INTO r USING KEY by_name. WRITE / r-name. ENDLOOP.
*> a
*> z

*=== sorting by the default key, by a part, and a hashed table
DATA: BEGIN OF r, n TYPE i, c TYPE c LENGTH 2, END OF r, t LIKE TABLE OF r, h LIKE HASHED TABLE OF r WITH UNIQUE KEY n.
t = VALUE #( ( n = 1 c = 'b1' ) ( n = 2 c = 'a2' ) ).
SORT t. ASSERT t[ 1 ]-n = 2. SORT t BY c+1(1). ASSERT t[ 1 ]-n = 1.
h = t. SORT h DESCENDING. LOOP AT h INTO r. ASSERT r-n = 2 AND sy-tabix = 0. EXIT. ENDLOOP.

*=== control levels hide the columns to the right, and sum them
DATA: BEGIN OF t OCCURS 0, k TYPE c LENGTH 1, text TYPE c LENGTH 2, n TYPE i, END OF t.
t-k = 'a'. t-text = 'x'. t-n = 1. APPEND t. t-n = 2. APPEND t. t-k = 'b'. APPEND t.
LOOP AT t.
  AT END OF k. SUM. WRITE / |{ t-k } { t-text } { t-n }|. ENDAT.
  AT LAST. SUM. WRITE / |{ t-n }|. ENDAT.
  ASSERT t-text = 'x'.
ENDLOOP.
*> a ** 3
*> b ** 2
*> 5

*=== on change of
DATA t TYPE TABLE OF i. t = VALUE #( ( 1 ) ( 1 ) ( 2 ) ).
LOOP AT t INTO DATA(n). ON CHANGE OF n. WRITE / |{ n }|. ENDON. ENDLOOP.
*> 1
*> 2

*=== ranges have a header line and patterns
DATA c TYPE c LENGTH 4 VALUE 'AB12'. RANGES r FOR c.
ASSERT c IN r.
r = 'ICPA*'. APPEND r. ASSERT c IN r.
r-sign = 'E'. r-low = '++1*'. APPEND r. ASSERT c NOT IN r.

*=== a key may compare a part of a column
DATA: BEGIN OF r, day TYPE d, END OF r, t LIKE TABLE OF r.
t = VALUE #( ( day = '20230505' ) ( day = '20240101' ) ).
READ TABLE t INTO r WITH KEY day+0(4) = '2024'. ASSERT sy-tabix = 2.
DELETE t WHERE day(4) = '2023'. ASSERT lines( t ) = 1.

*=== sorting as text puts letters before their case and accents
DATA(t) = VALUE string_table( ( `Zug` ) ( `Öl` ) ( `apfel` ) ( `Ofen` ) ).
SORT t AS TEXT. ASSERT concat_lines_of( table = t sep = ` ` ) = `apfel Ofen Öl Zug`.
SORT t BY table_line DESCENDING AS TEXT. ASSERT t[ 1 ] = `Zug`.

*=== collect default key
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         tag TYPE c LENGTH 2,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
row-id = 'B'. row-tag = 'x'. row-qty = 1. COLLECT row INTO rows.
row-id = 'A'. row-tag = 'x'. row-qty = 2. COLLECT row INTO rows.
row-id = 'B'. row-tag = 'x'. row-qty = 4. COLLECT row INTO rows.
row-id = 'B'. row-tag = 'y'. row-qty = 8. COLLECT row INTO rows.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-tag } { row-qty }|.
ENDLOOP.
*> B x 5
*> A x 2
*> B y 8

*=== delete duplicates default key
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'A' qty = 2 )
                ( id = 'B' qty = 3 ) ( id = 'B' qty = 3 ) ).
DELETE ADJACENT DUPLICATES FROM rows COMPARING ALL FIELDS.
WRITE / |{ lines( rows ) }|.
DELETE ADJACENT DUPLICATES FROM rows.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> 3
*> A 1
*> B 3

*=== delete where
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 0 )
                ( id = 'C' qty = 5 ) ( id = 'D' qty = 9 )
                ( id = 'E' qty = 0 ) ).
DELETE rows WHERE qty IS INITIAL OR ( id > 'C' AND qty > 5 ).
WRITE / |{ sy-subrc } { lines( rows ) }|.
DELETE rows WHERE id = 'Q'.
WRITE / |{ sy-subrc } { lines( rows ) }|.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> 0 2
*> 4 2
*> A 1
*> C 5

*=== modify table by key
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE HASHED TABLE OF ty_row WITH UNIQUE KEY id,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
row-id = 'B'. row-qty = 7.
MODIFY TABLE rows FROM row.
WRITE / |{ sy-subrc }|.
row-id = 'C'.
MODIFY TABLE rows FROM row.
WRITE / |{ sy-subrc }|.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> 0
*> 4
*> A 1
*> B 7

*=== read binary search first duplicate
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'C' qty = 2 )
                ( id = 'C' qty = 3 ) ( id = 'C' qty = 4 )
                ( id = 'C' qty = 5 ) ( id = 'C' qty = 6 )
                ( id = 'E' qty = 7 ) ).
READ TABLE rows INTO row WITH KEY id = 'C' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix } { row-qty }|.
READ TABLE rows INTO row WITH KEY id = 'E' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix } { row-qty }|.
*> 0 2 2
*> 0 7 7

*=== read binary search insert position
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'B' qty = 1 ) ( id = 'D' qty = 2 )
                ( id = 'F' qty = 3 ) ).
READ TABLE rows TRANSPORTING NO FIELDS WITH KEY id = 'A' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix }|.
READ TABLE rows TRANSPORTING NO FIELDS WITH KEY id = 'E' BINARY SEARCH.
DATA(position) = sy-tabix.
WRITE / |{ sy-subrc } { position }|.
row-id = 'E'.
INSERT row INTO rows INDEX position.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> 4 1
*> 4 3
*> B 1
*> D 2
*> E 0
*> F 3

*=== read binary search miss
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'B' qty = 1 ) ( id = 'D' qty = 2 )
                ( id = 'F' qty = 3 ) ).
READ TABLE rows INTO row WITH KEY id = 'A' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix }|.
READ TABLE rows INTO row WITH KEY id = 'E' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix }|.
READ TABLE rows INTO row WITH KEY id = 'G' BINARY SEARCH.
WRITE / |{ sy-subrc } { sy-tabix }|.
*> 4 1
*> 4 3
*> 8 4

*=== read field symbol stays assigned
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
FIELD-SYMBOLS <row> TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
READ TABLE rows ASSIGNING <row> WITH KEY id = 'B'.
READ TABLE rows ASSIGNING <row> WITH KEY id = 'Q'.
WRITE / |{ sy-subrc }|.
IF <row> IS ASSIGNED.
  WRITE / |still { <row>-id }|.
ENDIF.
UNASSIGN <row>.
READ TABLE rows ASSIGNING <row> WITH KEY id = 'Q'.
IF <row> IS NOT ASSIGNED.
  WRITE / |unassigned|.
ENDIF.
*> 4
*> still B
*> unassigned

*=== read key converted to column type
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
DATA long TYPE c LENGTH 4 VALUE 'BXYZ'.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
READ TABLE rows INTO row WITH KEY id = long.
WRITE / |read { sy-subrc }|.
LOOP AT rows INTO row WHERE id = long.
ENDLOOP.
WRITE / |loop { sy-subrc }|.
*> read 0
*> loop 4

*=== sort direction per column
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'B' qty = 1 ) ( id = 'A' qty = 9 )
                ( id = 'A' qty = 10 ) ( id = 'a' qty = 5 ) ).
SORT rows BY id qty DESCENDING.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> A 10
*> A 9
*> B 1
*> a 5

*=== sort stable
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'B' qty = 3 ) ( id = 'A' qty = 9 )
                ( id = 'B' qty = 1 ) ( id = 'A' qty = 2 )
                ( id = 'B' qty = 2 ) ).
SORT rows STABLE BY id.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
SORT rows STABLE BY id DESCENDING.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> A 9
*> A 2
*> B 3
*> B 1
*> B 2
*> B 3
*> B 1
*> B 2
*> A 9
*> A 2

*=== table append insert index
DATA: numbers TYPE STANDARD TABLE OF i WITH DEFAULT KEY,
      number  TYPE i.
APPEND 10 TO numbers.
APPEND 30 TO numbers.
WRITE / |appended at { sy-tabix }|.
INSERT 20 INTO numbers INDEX 2.
INSERT 40 INTO TABLE numbers.
DELETE numbers INDEX 1.
DELETE numbers INDEX 9.
WRITE / |delete { sy-subrc }|.
LOOP AT numbers INTO number.
  WRITE / |{ sy-tabix } { number }|.
ENDLOOP.
*> appended at 2
*> delete 4
*> 1 20
*> 2 30
*> 3 40

*=== table hashed
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE HASHED TABLE OF ty_row WITH UNIQUE KEY id,
      row  TYPE ty_row.
row-id = 'Z'. row-qty = 1. INSERT row INTO TABLE rows.
row-id = 'A'. row-qty = 2. INSERT row INTO TABLE rows.
row-id = 'M'. row-qty = 3. INSERT row INTO TABLE rows.
row-id = 'A'. row-qty = 4. INSERT row INTO TABLE rows.
WRITE / |duplicate { sy-subrc }|.
READ TABLE rows INTO row WITH TABLE KEY id = 'A'.
WRITE / |{ sy-subrc } { sy-tabix } { row-qty }|.
DELETE TABLE rows WITH TABLE KEY id = 'A'.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> duplicate 4
*> 0 0 2
*> Z 1
*> M 3

*=== table header line
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA rows TYPE STANDARD TABLE OF ty_row WITH HEADER LINE.
rows-id = 'A'. rows-qty = 1. APPEND rows.
rows-id = 'B'. rows-qty = 2. APPEND rows.
CLEAR rows.
WRITE / |{ lines( rows[] ) } [{ rows-id }]|.
LOOP AT rows.
  WRITE / |{ rows-id } { rows-qty }|.
ENDLOOP.
CLEAR rows[].
WRITE / |{ lines( rows[] ) } [{ rows-id }]|.
*> 2 []
*> A 1
*> B 2
*> 0 [B]

*=== table sorted unique
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE SORTED TABLE OF ty_row WITH UNIQUE KEY id,
      row  TYPE ty_row.
row-id = 'C'. row-qty = 1. INSERT row INTO TABLE rows.
row-id = 'A'. row-qty = 2. INSERT row INTO TABLE rows.
WRITE / |new { sy-subrc }|.
row-id = 'C'. row-qty = 3. INSERT row INTO TABLE rows.
WRITE / |duplicate { sy-subrc }|.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> new 0
*> duplicate 4
*> A 2
*> C 1

*=== table sorted block keeps the order of equal keys
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row,
       ty_sorted TYPE SORTED TABLE OF ty_row WITH NON-UNIQUE KEY id.
DATA: block TYPE STANDARD TABLE OF ty_row WITH EMPTY KEY,
      rows  TYPE ty_sorted.
block = VALUE #( ( id = 'B' qty = 1 ) ( id = 'A' qty = 2 ) ( id = 'B' qty = 3 ) ).
rows = VALUE #( ( id = 'B' qty = 9 ) ).
INSERT LINES OF block INTO TABLE rows.
LOOP AT rows INTO DATA(row).
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
rows = VALUE #( ( LINES OF block ) ).
WRITE / |first { rows[ id = 'B' ]-qty }|.
*> A 2
*> B 1
*> B 3
*> B 9
*> first 1
*=== a hashed table is read by its key after SORT and DELETE
TYPES: BEGIN OF pair, k TYPE i, v TYPE i, END OF pair.
DATA pairs TYPE HASHED TABLE OF pair WITH UNIQUE KEY k.
pairs = VALUE #( ( k = 1 v = 9 ) ( k = 2 v = 8 ) ( k = 3 v = 7 ) ).
SORT pairs BY v.
DELETE pairs WHERE v = 8.
WRITE pairs[ k = 1 ]-v.
*> 9
