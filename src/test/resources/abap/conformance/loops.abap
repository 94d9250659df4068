*=== loop at new at end
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
DATA total TYPE i.
FIELD-SYMBOLS <row> TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'A' qty = 2 )
                ( id = 'B' qty = 5 ) ).
LOOP AT rows ASSIGNING <row>.
  AT FIRST.
    WRITE / |first|.
  ENDAT.
  AT NEW id.
    CLEAR total.
  ENDAT.
  total = total + <row>-qty.
  AT END OF id.
    WRITE / |{ <row>-id } { total }|.
  ENDAT.
  AT LAST.
    WRITE / |last|.
  ENDAT.
ENDLOOP.
*> first
*> A 3
*> B 5
*> last

*=== loop at new includes left columns
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         tag TYPE c LENGTH 2,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' tag = 'x' ) ( id = 'B' tag = 'x' )
                ( id = 'B' tag = 'x' ) ( id = 'B' tag = 'y' ) ).
LOOP AT rows INTO row.
  AT NEW tag.
    WRITE / |{ row-id } { row-tag }|.
  ENDAT.
ENDLOOP.
*> A x
*> B x
*> B y

*=== loop delete current row
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 0 ) ( id = 'B' qty = 0 )
                ( id = 'C' qty = 3 ) ( id = 'D' qty = 0 )
                ( id = 'E' qty = 5 ) ).
LOOP AT rows INTO row.
  WRITE / |visit { row-id } at { sy-tabix }|.
  IF row-qty = 0.
    DELETE rows.
  ENDIF.
ENDLOOP.
LOOP AT rows INTO row.
  WRITE / |{ row-id } { row-qty }|.
ENDLOOP.
*> visit A at 1
*> visit B at 1
*> visit C at 1
*> visit D at 2
*> visit E at 2
*> C 3
*> E 5

*=== loop from to where
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 )
                ( id = 'A' qty = 3 ) ( id = 'B' qty = 4 )
                ( id = 'A' qty = 5 ) ).
LOOP AT rows INTO row FROM 2 TO 3.
  WRITE / |range { sy-tabix }|.
ENDLOOP.
LOOP AT rows INTO row FROM 2 WHERE id = 'A' AND qty < 9.
  WRITE / |where { sy-tabix }|.
ENDLOOP.
WRITE / |{ sy-subrc }|.
LOOP AT rows INTO row WHERE id = 'Q'.
ENDLOOP.
WRITE / |{ sy-subrc } { row-qty }|.
*> range 2
*> range 3
*> where 3
*> where 5
*> 0
*> 4 5

*=== loop parallel cursor
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
DATA: heads TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      head  TYPE ty_row,
      start TYPE i.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'A' qty = 2 )
                ( id = 'C' qty = 3 ) ( id = 'C' qty = 4 )
                ( id = 'D' qty = 5 ) ).
heads = VALUE #( ( id = 'A' ) ( id = 'B' ) ( id = 'C' ) ).
LOOP AT heads INTO head.
  READ TABLE rows TRANSPORTING NO FIELDS
       WITH KEY id = head-id BINARY SEARCH.
  IF sy-subrc = 0.
    start = sy-tabix.
    LOOP AT rows INTO row FROM start.
      IF row-id <> head-id.
        EXIT.
      ENDIF.
      head-qty = head-qty + row-qty.
    ENDLOOP.
  ENDIF.
  WRITE / |{ head-id } { head-qty }|.
ENDLOOP.
*> A 3
*> B 0
*> C 7

*=== loop tabix after inner access
TYPES: BEGIN OF ty_row,
         id  TYPE c LENGTH 1,
         qty TYPE i,
       END OF ty_row.
DATA: rows TYPE STANDARD TABLE OF ty_row WITH DEFAULT KEY,
      row  TYPE ty_row.
DATA other TYPE ty_row.
rows = VALUE #( ( id = 'A' qty = 1 ) ( id = 'B' qty = 2 ) ).
LOOP AT rows INTO row.
  LOOP AT rows INTO other.
  ENDLOOP.
  WRITE / |after loop { sy-tabix }|.
  READ TABLE rows INTO other WITH KEY id = 'B'.
  WRITE / |after read { sy-tabix }|.
ENDLOOP.
*> after loop 1
*> after read 2
*> after loop 2
*> after read 2
