*=== a loop by a secondary key follows the rows that come and go
TYPES: BEGIN OF stop, km TYPE i, name TYPE string, END OF stop.
DATA stops TYPE HASHED TABLE OF stop WITH UNIQUE KEY name WITH NON-UNIQUE SORTED KEY route COMPONENTS km.
stops = VALUE #( ( km = 90 name = `end` ) ( km = 20 name = `start` ) ( km = 60 name = `closed` ) ).
LOOP AT stops INTO DATA(stop) USING KEY route.
  WRITE / |{ sy-tabix } { stop-name }|.
  CHECK stop-km = 20.
  INSERT VALUE #( km = 5 name = `behind` ) INTO TABLE stops.
  INSERT VALUE #( km = 40 name = `ahead` ) INTO TABLE stops.
  DELETE TABLE stops WITH TABLE KEY name = `closed`.
  ASSERT stops[ KEY route INDEX 3 ]-km = 40.
ENDLOOP.
DELETE stops USING KEY route WHERE km < 50.
WRITE / |{ lines( stops ) }|.
*> 1 start
*> 3 ahead
*> 4 end
*> 1

*=== a loop reads its TO before each pass, and its FROM once
DATA(letters) = VALUE string_table( ( `a` ) ( `b` ) ( `c` ) ( `d` ) ( `e` ) ).
DATA: first TYPE i VALUE 2, last TYPE i VALUE 2.
LOOP AT letters INTO DATA(letter) FROM first TO last. WRITE letter. first = 5. last = 4. ENDLOOP.
*> b c d

*=== DELETE from index 0 deletes nothing
DATA(letters) = VALUE string_table( ( `a` ) ).
DATA(from) = 0.
DELETE letters FROM from.
*! The table index 0

*=== appending no rows sets sy-tabix all the same
DATA: none TYPE string_table.
DATA(letters) = VALUE string_table( ( `a` ) ( `b` ) ).
APPEND LINES OF none TO letters.
ASSERT sy-tabix = 2.

*=== SUM leaves a numeric group key alone
TYPES: BEGIN OF sale, year TYPE i, amount TYPE i, END OF sale.
DATA sales TYPE TABLE OF sale.
sales = VALUE #( ( year = 2023 amount = 1 ) ( year = 2023 amount = 2 ) ( year = 2024 amount = 4 ) ).
LOOP AT sales INTO DATA(sale). AT END OF year. SUM. WRITE / |{ sale-year } { sale-amount }|. ENDAT. ENDLOOP.
*> 2023 3
*> 2024 4

*=== an empty key finds the first row
TYPES: BEGIN OF point, x TYPE i, END OF point.
DATA: points TYPE TABLE OF point WITH DEFAULT KEY, wanted TYPE point.
points = VALUE #( ( x = 1 ) ( x = 2 ) ).
wanted-x = 2.
DELETE TABLE points FROM wanted.
ASSERT sy-subrc = 0 AND points[ 1 ]-x = 2.

*=== VALUE builds in the variable that it is assigned to
DATA: BEGIN OF span, low TYPE i VALUE 1, high TYPE i VALUE 2, END OF span, steps TYPE TABLE OF i WITH EMPTY KEY.
span = VALUE #( LET old = span IN low = old-high high = old-low ). ASSERT span-low = 2 AND span-high = 1.
span = VALUE #( BASE span low = span-high high = span-low ). ASSERT span-low = 1 AND span-high = 1.
span = VALUE #( low = span-high + 5 high = span-low + 1 ). ASSERT span-low = 5 AND span-high = 6.
steps = VALUE #( ( 3 ) ( steps[ 1 ] * 2 ) ).
steps = VALUE #( BASE steps FOR n = 2 UNTIL n > 3 ( steps[ n ] * 2 ) ).
ASSERT steps[ 4 ] = 24.

*=== components that ABAP declares match only by their whole names
TYPES: BEGIN OF plain, zsize TYPE i, id TYPE i, END OF plain, BEGIN OF prefixed, /bic/zsize TYPE i, id TYPE i, END OF prefixed.
DATA: from TYPE TABLE OF plain WITH EMPTY KEY, to TYPE TABLE OF prefixed WITH EMPTY KEY.
from = VALUE #( ( zsize = 8 id = 1 ) ).
MOVE-CORRESPONDING from TO to.
ASSERT to[ 1 ] = VALUE prefixed( id = 1 ) AND CORRESPONDING prefixed( from[ 1 ] ) = to[ 1 ].
ASSIGN COMPONENT '/BIC/ZSIZE' OF STRUCTURE from[ 1 ] TO FIELD-SYMBOL(<size>).
ASSERT sy-subrc = 4.

*=== MOVE-CORRESPONDING leaves a table alone that shares no name with its source, or is its source
TYPES: BEGIN OF one, a TYPE i, END OF one, BEGIN OF other, b TYPE i, END OF other.
DATA: ones TYPE TABLE OF one, others TYPE TABLE OF other.
ones = VALUE #( ( a = 1 ) ( a = 2 ) ). others = VALUE #( ( b = 9 ) ).
MOVE-CORRESPONDING ones TO others.
MOVE-CORRESPONDING ones TO ones KEEPING TARGET LINES.
ASSERT lines( others ) = 1 AND others[ 1 ]-b = 9 AND lines( ones ) = 2.

*=== SPLIT trims the pieces of a text field, and converts none
DATA: line TYPE c LENGTH 20 VALUE 'red ; blue ;x', day TYPE n LENGTH 2, year TYPE n LENGTH 2, spare TYPE n LENGTH 2,
      codes TYPE TABLE OF char3.
SPLIT line AT ';' INTO DATA(first) DATA(second) DATA(third).
ASSERT first = `red` AND second = ` blue`.
SPLIT `red ;x` AT ';' INTO first second. ASSERT first = `red `.
SPLIT '7.2024' AT '.' INTO day year spare.
ASSERT sy-subrc = 4 AND |{ day }/{ year }/{ spare }| = `7/20/`.
SPLIT line AT ';' INTO TABLE codes. ASSERT sy-subrc = 4 AND codes[ 2 ] = ' bl'.

*=== REPLACE counts what is left in a field, and says when a line is cut
DATA: field TYPE c LENGTH 6 VALUE 'a-b-c', lines TYPE TABLE OF char3.
REPLACE ALL OCCURRENCES OF '-' IN field WITH '======'
  REPLACEMENT COUNT DATA(count) REPLACEMENT OFFSET DATA(offset) REPLACEMENT LENGTH DATA(length).
ASSERT sy-subrc = 2 AND field = 'a=====' AND count = 1 AND offset = 1 AND length = 5.
lines = VALUE #( ( 'a-b' ) ( '-' ) ).
REPLACE ALL OCCURRENCES OF '-' IN TABLE lines WITH '=='.
ASSERT sy-subrc = 2 AND lines[ 1 ] = 'a==' AND lines[ 2 ] = '=='.

*=== regular expressions: empty matches, line ends and the longest match
DATA(text) = `.zz.`.
REPLACE ALL OCCURRENCES OF REGEX 'z*' IN text WITH '+'. ASSERT text = `+.++.+`.
text = `zzz`.
REPLACE ALL OCCURRENCES OF REGEX 'z*' IN text WITH '+'. ASSERT text = `+`.
FIND REGEX 'due$' IN |is due\r\nnext|. ASSERT sy-subrc = 0.
ASSERT match( val = `xxy` regex = 'x*(xy)?' ) = `xxy`.

*=== blanks in patterns, and empty texts to look for
DATA: nothing TYPE string, blank TYPE c LENGTH 3, text TYPE string VALUE `ab`.
ASSERT nothing NP '' AND nothing CP `` AND blank CP '' AND `a ` CP 'a# '.
SHIFT text UP TO nothing. ASSERT sy-subrc = 0 AND text = `ab`.

*=== a section's length may be -1, but no less
DATA(size) = -1.
FIND 'c' IN SECTION OFFSET 1 LENGTH size OF 'abc'. ASSERT sy-subrc = 0.
size = -2.
FIND 'c' IN SECTION LENGTH size OF 'abc'.
*! CX_SY_RANGE_OUT_OF_BOUNDS

*=== of rows with one secondary key the latest comes first, but a block keeps its order
TYPES: BEGIN OF bid, lot TYPE i, name TYPE c LENGTH 1, END OF bid,
       plain TYPE STANDARD TABLE OF bid WITH EMPTY KEY,
       keyed TYPE STANDARD TABLE OF bid WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY by_lot COMPONENTS lot.
DATA(bids) = VALUE keyed( ( name = 'a' ) ( name = 'b' ) ).
PERFORM show.
APPEND LINES OF VALUE plain( ( name = 'c' ) ( name = 'd' ) ) TO bids.
APPEND VALUE #( name = 'e' ) TO bids.
PERFORM show.
SORT bids BY name.
DELETE bids WHERE name = 'b'.
PERFORM show.
bids = VALUE plain( ( name = 'x' ) ( name = 'y' ) ).
PERFORM show.
FORM show. WRITE / REDUCE string( INIT all = `` FOR bid IN bids USING KEY by_lot NEXT all = all && bid-name ). ENDFORM.
*> ba
*> ecdba
*> ecda
*> xy

*=== searching from the right, for no characters, and for the end before line breaks
ASSERT find( val = `ooo` sub = `oo` occ = -1 ) = 1 AND find( val = `ooo` sub = `oo` occ = -2 ) = -1.
ASSERT find( val = `a-b-c-d` sub = `-` off = 2 len = 3 occ = -1 ) = 3 AND find_any_of( val = `abc` sub = `` ) = -1.
ASSERT contains( val = |last\n\n| regex = 'last\Z' ).

*=== the shorter of two structures is filled up to be compared
DATA: BEGIN OF short, id TYPE i VALUE 1, END OF short, BEGIN OF long, id TYPE i VALUE 1, more TYPE i, END OF long.
ASSERT short = long.
long-more = 1.
ASSERT short < long AND long > short.
