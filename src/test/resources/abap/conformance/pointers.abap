*=== a field symbol loses a row that is deleted, but not one that is sorted
TYPES: BEGIN OF item, id TYPE i, name TYPE string, END OF item.
DATA items TYPE TABLE OF item WITH EMPTY KEY.
items = VALUE #( ( id = 2 name = `b` ) ( id = 1 name = `a` ) ( id = 3 name = `c` ) ).
READ TABLE items ASSIGNING FIELD-SYMBOL(<second>) INDEX 1.
READ TABLE items REFERENCE INTO DATA(third) INDEX 3.
ASSIGN COMPONENT 'NAME' OF STRUCTURE <second> TO FIELD-SYMBOL(<name>).
SORT items BY id.
DELETE items INDEX 1.
ASSERT <second> IS ASSIGNED AND <name> = `b` AND third IS BOUND.
DELETE items WHERE id = 2.
ASSERT <second> IS NOT ASSIGNED AND <name> IS NOT ASSIGNED AND third->name = `c`.
items = VALUE #( ( id = 3 ) ).
ASSERT third IS NOT BOUND AND third IS NOT INITIAL.
ASSIGN third->* TO <second>.
ASSERT sy-subrc = 4.

*=== a component or a part may follow ->*
TYPES: BEGIN OF entry, day TYPE d, END OF entry.
DATA(entry) = NEW entry( day = '20240315' ).
DATA(day) = REF #( entry->*-day ).
WRITE day->*+4(2).
*> 03

*=== clearing a table unassigns what points into it, at any depth
TYPES: BEGIN OF order, id TYPE i, notes TYPE string_table, END OF order.
DATA orders TYPE HASHED TABLE OF order WITH UNIQUE KEY id.
orders = VALUE #( ( id = 1 notes = VALUE #( ( `late` ) ) ) ).
ASSIGN orders[ id = 1 ]-notes TO FIELD-SYMBOL(<notes>).
ASSIGN <notes>[ 1 ] TO FIELD-SYMBOL(<note>).
FREE orders.
ASSERT <notes> IS NOT ASSIGNED AND <note> IS NOT ASSIGNED.

*=== a deleted row cannot be read through its field symbol
DATA(words) = VALUE string_table( ( `one` ) ).
LOOP AT words ASSIGNING FIELD-SYMBOL(<word>). DELETE words. WRITE <word>. ENDLOOP.
*! <WORD> is not assigned

*=== a deleted row cannot be read through its reference
DATA(words) = VALUE string_table( ( `one` ) ).
DATA(word) = REF #( words[ 1 ] ).
CLEAR words.
WRITE word->*.
*! The reference points to nothing

*=== all but the key of a sorted row can be changed
TYPES: BEGIN OF stock, BEGIN OF place, plant TYPE i, bin TYPE i, END OF place, amount TYPE i, END OF stock.
DATA stocks TYPE SORTED TABLE OF stock WITH UNIQUE KEY place-plant.
INSERT VALUE #( place-plant = 1 ) INTO TABLE stocks ASSIGNING FIELD-SYMBOL(<stock>).
<stock>-place-bin = 7.
<stock>-amount = 5.
DATA(copy) = <stock>.
copy-place-plant = 2.
INSERT copy INTO TABLE stocks.
WRITE / |{ stocks[ 1 ]-place-bin } { stocks[ 2 ]-amount }|.
*> 7 5

*=== a hashed key cannot be changed after READ
TYPES: BEGIN OF pair, id TYPE i, amount TYPE i, END OF pair.
DATA pairs TYPE HASHED TABLE OF pair WITH UNIQUE KEY id.
pairs = VALUE #( ( id = 1 ) ).
READ TABLE pairs ASSIGNING FIELD-SYMBOL(<pair>) WITH TABLE KEY id = 1.
<pair>-id = 2.
*! Line 5
*! cannot be changed

*=== a sorted key cannot be changed through a reference
TYPES: BEGIN OF pair, id TYPE c LENGTH 4, amount TYPE i, END OF pair.
DATA: plain TYPE TABLE OF pair, pairs TYPE SORTED TABLE OF pair WITH NON-UNIQUE KEY id.
APPEND INITIAL LINE TO plain.
pairs = plain.
LOOP AT pairs REFERENCE INTO DATA(pair). pair->id+1(1) = 'x'. ENDLOOP.
*! cannot be changed

*=== a nested key cannot be changed through a generic field symbol
TYPES: BEGIN OF stock, BEGIN OF place, plant TYPE i, END OF place, amount TYPE i, END OF stock.
DATA stocks TYPE SORTED TABLE OF stock WITH UNIQUE KEY place.
stocks = VALUE #( ( place-plant = 1 ) ).
ASSIGN COMPONENT 'PLACE-PLANT' OF STRUCTURE stocks[ 1 ] TO FIELD-SYMBOL(<plant>).
CLEAR <plant>.
*! cannot be changed

*=== a nested key cannot be changed through a table expression
TYPES: BEGIN OF stock, BEGIN OF place, plant TYPE i, END OF place, amount TYPE i, END OF stock.
DATA stocks TYPE SORTED TABLE OF stock WITH UNIQUE KEY place.
stocks = VALUE #( ( place-plant = 1 ) ).
stocks[ 1 ]-place-plant = 2.
*! cannot be changed

*=== a key cannot be changed by overwriting its row in a procedure
TYPES: BEGIN OF pair, id TYPE i, amount TYPE i, END OF pair.
DATA pairs TYPE HASHED TABLE OF pair WITH UNIQUE KEY id.
pairs = VALUE #( ( id = 1 ) ).
LOOP AT pairs ASSIGNING FIELD-SYMBOL(<pair>). PERFORM wipe CHANGING <pair>. ENDLOOP.
FORM wipe CHANGING row TYPE pair. CLEAR row. ENDFORM.
*! cannot be changed

*=== a secondary key can be changed, except in a loop that uses it
TYPES: BEGIN OF task, id TYPE i, rank TYPE i, END OF task.
DATA tasks TYPE TABLE OF task WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY ranked COMPONENTS rank.
tasks = VALUE #( ( id = 1 rank = 1 ) ( id = 2 rank = 2 ) ).
LOOP AT tasks ASSIGNING FIELD-SYMBOL(<task>) USING KEY ranked. <task>-id = <task>-id * 10. ENDLOOP.
tasks[ 1 ]-rank = 9. tasks[ 2 ]-rank = 8.
ASSERT tasks[ KEY ranked INDEX 1 ]-id = 20.
LOOP AT tasks ASSIGNING <task> USING KEY ranked. <task>-rank = 0. ENDLOOP.
*! Line 7
*! cannot be changed

*=== ASSIGN of a table expression sets sy-tabix, and ASSIGN COMPONENT takes an offset
TYPES: BEGIN OF pair, id TYPE i, code TYPE c LENGTH 4, END OF pair.
DATA pairs TYPE SORTED TABLE OF pair WITH UNIQUE KEY id.
pairs = VALUE #( ( id = 4 ) ( id = 6 code = 'WXYZ' ) ).
ASSIGN pairs[ id = 6 ] TO FIELD-SYMBOL(<pair>). ASSERT sy-subrc = 0 AND sy-tabix = 2.
ASSIGN pairs[ id = 9 ]-code TO FIELD-SYMBOL(<code>). ASSERT sy-subrc = 8 AND <code> IS NOT ASSIGNED.
ASSIGN COMPONENT 'CODE+1(2)' OF STRUCTURE <pair> TO FIELD-SYMBOL(<part>). ASSERT <part> = 'XY'.

*=== references to the same part of a field are equal
DATA code TYPE c LENGTH 6.
ASSERT REF char2( code+2(2) ) = REF char2( code+2(2) ) AND REF char2( code+2(2) ) <> REF char2( code+3(2) ).

*=== a class constructor runs before its class is first used, and only then
DATA base TYPE i.
CLASS fees DEFINITION. PUBLIC SECTION. CLASS-DATA total TYPE i. CLASS-METHODS: class_constructor, show. ENDCLASS.
CLASS rates DEFINITION. PUBLIC SECTION. CLASS-DATA rate TYPE i. CLASS-METHODS class_constructor. ENDCLASS.
CLASS more_fees DEFINITION INHERITING FROM fees. PUBLIC SECTION. CLASS-METHODS: class_constructor, touch. ENDCLASS.
CLASS unused DEFINITION. PUBLIC SECTION. CLASS-METHODS class_constructor. ENDCLASS.
CLASS more_fees IMPLEMENTATION. METHOD class_constructor. WRITE / 'child'. ENDMETHOD. METHOD touch. ENDMETHOD. ENDCLASS.
CLASS fees IMPLEMENTATION.
  METHOD class_constructor. total = base + rates=>rate. WRITE / 'parent'. ENDMETHOD.
  METHOD show. WRITE / |{ total }|. ENDMETHOD.
ENDCLASS.
CLASS rates IMPLEMENTATION. METHOD class_constructor. rate = 7. ENDMETHOD. ENDCLASS.
CLASS unused IMPLEMENTATION. METHOD class_constructor. WRITE / 'never'. ENDMETHOD. ENDCLASS.
base = 30.
more_fees=>touch( ).
fees=>show( ).
*> parent
*> child
*> 37

*=== an importing parameter is its data object, and a method begins with sy-subrc 0
DATA counter TYPE i VALUE 1.
CLASS tools DEFINITION.
  PUBLIC SECTION.
    CLASS-METHODS: twice IMPORTING given TYPE i EXPORTING result TYPE i,
      after_count IMPORTING given TYPE i OPTIONAL RETURNING VALUE(result) TYPE i,
      code RETURNING VALUE(result) TYPE i.
ENDCLASS.
CLASS tools IMPLEMENTATION.
  METHOD twice. result = given + 1. result = result + given. ENDMETHOD.
  METHOD after_count. counter = counter + 1. result = given. ENDMETHOD.
  METHOD code. result = sy-subrc. ENDMETHOD.
ENDCLASS.
ASSERT tools=>after_count( counter ) = 2 AND tools=>after_count( counter + 0 ) = 2 AND tools=>after_count( ) = 0.
PERFORM same_variable.
FIND 'x' IN 'y'.
ASSERT tools=>code( ) = 0.
FORM same_variable.
  DATA(number) = 10.
  tools=>twice( EXPORTING given = number IMPORTING result = number ).
  ASSERT number = 22.
ENDFORM.

*=== a TABLES parameter shares the header line, and has one of its own where there is none
DATA: BEGIN OF items OCCURS 0, id TYPE i, END OF items, bare LIKE TABLE OF items.
items-id = 4.
PERFORM typed TABLES items.
PERFORM untyped TABLES items.
PERFORM typed TABLES bare.
PERFORM untyped TABLES bare.
ASSERT items-id = 5 AND items[ 1 ]-id = 5 AND bare[ 1 ]-id = 0.
FORM typed TABLES rows STRUCTURE items. rows-id = rows-id + 1. ENDFORM.
FORM untyped TABLES rows. APPEND rows. ENDFORM.

*=== NEXT assigns a field symbol anew
DATA(words) = VALUE string_table( ( `first` ) ( `last` ) ).
DATA(found) = REDUCE string( INIT <kept> = words[ 1 ] FOR <word> IN words NEXT <kept> = <word> ).
ASSERT found = `last` AND words[ 1 ] = `first`.
