*=== ASSIGN (name) finds variables, components and parts, and keeps the field symbol if there is none
DATA: BEGIN OF budget, q1 TYPE i VALUE 5, label TYPE c LENGTH 6 VALUE 'ABCDEF', END OF budget.
DATA: count TYPE i VALUE 2, ref LIKE REF TO budget.
CONSTANTS fixed TYPE i VALUE 9.
FIELD-SYMBOLS: <value> TYPE any, <unset> TYPE any.
ref = REF #( budget ).
DATA(names) = VALUE string_table( ( `count` ) ( `BUDGET-Q1` ) ( `budget-label+count(3)` ) ( `ref->q1` ) ( `fixed` )
  ( `sy-mandt` ) ( `budget-q2` ) ( `<unset>` ) ( `count + 1` ) ( `` ) ( `count. WRITE 1` ) ).
LOOP AT names INTO DATA(name).
  ASSIGN (name) TO <value>.
  WRITE |{ sy-subrc }:{ <value> }|.
ENDLOOP.
name = `COUNT`.
ASSIGN (name) TO <value>.
<value> = 7.
WRITE / count.
*> 0:2 0:5 0:CDE 0:5 0:9 0:100 4:100 4:100 4:100 4:100 4:100
*> 7
*=== a name with brackets means the body of a table with a header line
DATA: lines TYPE i OCCURS 0 WITH HEADER LINE, name TYPE string VALUE `LINES[]`.
FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
lines = 3.
APPEND lines.
ASSIGN (name) TO <rows>.
ASSIGN ('LINES') TO FIELD-SYMBOL(<header>).
ASSIGN ('LINES[]') TO FIELD-SYMBOL(<body>).
WRITE: |{ lines( <rows> ) }|, <header>, sy-subrc.
*> 1 3  0
*=== a local variable hides a global one, and a procedure does not see its caller's
DATA x TYPE i VALUE 1.
PERFORM outer.
FORM outer.
  DATA secret TYPE i VALUE 5.
  PERFORM inner USING: `X`, `SECRET`.
ENDFORM.
FORM inner USING name TYPE string.
  DATA x TYPE i VALUE 2.
  ASSIGN (name) TO FIELD-SYMBOL(<found>).
  IF sy-subrc = 0. WRITE <found>. ELSE. WRITE 'none'. ENDIF.
ENDFORM.
*> 2  none
*=== dynamic access shows the visible attributes only
CLASS base DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA shared TYPE i VALUE 4.
    DATA open TYPE i VALUE 1.
    METHODS peek IMPORTING name TYPE string.
  PRIVATE SECTION.
    CLASS-DATA unshared TYPE i.
    DATA closed TYPE i VALUE 2.
ENDCLASS.
CLASS base IMPLEMENTATION.
  METHOD peek.
    ASSIGN me->(name) TO FIELD-SYMBOL(<own>).
    ASSIGN (name) TO FIELD-SYMBOL(<bare>).
    WRITE: <own>, <bare>.
  ENDMETHOD.
ENDCLASS.
CLASS more DEFINITION INHERITING FROM base. PUBLIC SECTION. DATA added TYPE i VALUE 3. ENDCLASS.
DATA: object TYPE REF TO base, class TYPE string VALUE `base`.
FIELD-SYMBOLS <value> TYPE any.
ASSIGN object->('OPEN') TO <value>.
WRITE sy-subrc.
object = NEW more( ).
LOOP AT VALUE string_table( ( `open` ) ( `closed` ) ( `added` ) ) INTO DATA(name).
  ASSIGN object->(name) TO <value>.
  WRITE |{ sy-subrc }:{ <value> }|.
ENDLOOP.
object->peek( `CLOSED` ).
ASSIGN (class)=>shared TO <value>.
WRITE <value>.
name = `UNSHARED`.
ASSIGN base=>(name) TO <value>.
WRITE sy-subrc.
name = `BASE=>SHARED`.
ASSIGN (name) TO <value>.
<value> = 8.
WRITE base=>shared.
*> 4  0:1 4:1 0:3 2  2  4  4  8
*=== a variable of another program is refused
DATA name TYPE string VALUE `(SAPLRSAP)S_DATA`.
ASSIGN (name) TO FIELD-SYMBOL(<value>).
*! another program
*=== a name that exists out of the statement's reach is not reported as missing
DATA name TYPE string VALUE `LATER`.
ASSIGN (name) TO FIELD-SYMBOL(<value>).
DATA later TYPE i.
*! LATER exists
*=== a dynamic WHERE compares as a written one does, and reads its right operands once
TYPES: BEGIN OF line, id TYPE n LENGTH 3, word TYPE c LENGTH 8, price TYPE p LENGTH 5 DECIMALS 2, END OF line.
DATA: rows TYPE STANDARD TABLE OF line WITH EMPTY KEY, limit TYPE i VALUE 1, found TYPE string.
RANGES ids FOR limit.
rows = VALUE #( ( id = 1 word = 'apple' price = '1.50' ) ( id = 2 word = 'pear' price = 3 ) ( id = 3 ) ).
ids[] = VALUE #( ( sign = 'I' option = 'BT' low = 2 high = 3 ) ).
LOOP AT VALUE string_table( ( `id > limit` ) ( `word CP 'A*' OR word IS INITIAL` ) ( `price BETWEEN '1.5' AND 2` )
    ( `id IN ids AND NOT ( word+1(2) = 'ea' )` ) ( `word CS 'EA'` ) ( `id = '02'` ) ( `` ) ) INTO DATA(condition).
  CLEAR found.
  LOOP AT rows INTO DATA(row) WHERE (condition).
    found = found && row-id+2.
    limit = 100.
  ENDLOOP.
  WRITE found.
ENDLOOP.
*> 23 13 1 3 2 2 123
*=== DELETE, MODIFY and FOR take a condition, also as a table of lines and on a generic table
TYPES: BEGIN OF line, id TYPE i, mark TYPE c LENGTH 1, END OF line, lines TYPE STANDARD TABLE OF line WITH EMPTY KEY.
FIELD-SYMBOLS <rows> TYPE ANY TABLE.
DATA(rows) = VALUE lines( FOR n = 1 UNTIL n > 5 ( id = n ) ).
DATA(parts) = VALUE string_table( ( `id = 1` ) ( `OR id = 5` ) ).
ASSIGN rows TO <rows>.
DELETE <rows> WHERE (parts).
MODIFY rows FROM VALUE #( mark = 'X' ) TRANSPORTING mark WHERE ('ID >= 3').
DELETE rows WHERE ('ID = 9').
WRITE sy-subrc.
DATA(marked) = `mark = abap_true`.
WRITE REDUCE i( INIT sum = 0 FOR row IN rows WHERE (marked) NEXT sum = sum + row-id ).
*> 4  7
*=== a faulty condition raises CX_SY_ITAB_DYN_LOOP, unless the table is empty
DATA numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
DELETE numbers WHERE (`table_line =`).
DELETE numbers WHERE (`other = 1`).
APPEND 2 TO numbers.
LOOP AT VALUE string_table( ( `table_line = 1` ) ( `table_line =` ) ( `other = 1` ) ( `table_line = unknown` )
    ( `table_line = 1. CLEAR numbers` ) ( `table_line = 'open` ) ( `1 = 1` )
    ( repeat( val = `( ` occ = 100000 ) ) ) INTO DATA(condition).
  TRY.
      DELETE numbers WHERE (condition).
      WRITE 'fine'.
    CATCH cx_sy_itab_dyn_loop.
      WRITE 'no'.
  ENDTRY.
ENDLOOP.
*> fine no no no no no no no
*=== a dynamic WHERE calls nothing
DATA numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
APPEND 2 TO numbers.
DELETE numbers WHERE (`table_line = lines( numbers )`).
*! A call, constructor or string expression is not supported in a dynamic WHERE
*=== a dynamic WHERE calculates in one type with its column
TYPES: BEGIN OF line, whole TYPE i, exact TYPE p LENGTH 4 DECIMALS 1, END OF line.
DATA: rows TYPE STANDARD TABLE OF line WITH EMPTY KEY, seven TYPE i VALUE 7.
rows = VALUE #( ( whole = 3 exact = '3.5' ) ( whole = 4 exact = 4 ) ( whole = -8 ) ).
LOOP AT VALUE string_table( ( `whole = seven / 2` ) ( `exact = seven / 2` ) ( `whole = - ( seven + 1 )` )
    ( `whole BETWEEN seven MOD 4 AND 2 ** 2 - 1` ) ) INTO DATA(condition).
  LOOP AT rows TRANSPORTING NO FIELDS WHERE (condition).
    WRITE |{ sy-tabix }|.
  ENDLOOP.
ENDLOOP.
*> 2 1 3 1
*=== an equality in a dynamic WHERE compares, and does not convert to the column's type
TYPES: BEGIN OF line, text TYPE c LENGTH 2, number TYPE i, END OF line.
DATA: sorted TYPE SORTED TABLE OF line WITH NON-UNIQUE KEY text, hashed TYPE HASHED TABLE OF line WITH UNIQUE KEY number.
sorted = VALUE #( ( text = '0' number = 1 ) ( text = '01' number = 2 ) ( text = '1' number = 3 ) ( text = '1' number = 4 ) ).
hashed = sorted.
LOOP AT VALUE string_table( ( `text = 1` ) ( `text = '1'` ) ( `text = '010'` ) ( `number = 99999999999` ) ( `number = '1'` )
    ( `number = 3 AND text = '1'` ) ( `number = 3 AND number = 4` ) ( `NOT text = '1'` ) ) INTO DATA(condition).
  WRITE |{ REDUCE i( INIT sum = 0 FOR row IN sorted WHERE (condition) NEXT sum = sum + row-number ) }/| &&
    |{ REDUCE i( INIT sum = 0 FOR row IN hashed WHERE (condition) NEXT sum = sum + row-number ) }|.
ENDLOOP.
*> 9/9 7/7 0/0 0/0 1/1 3/3 0/0 3/3
*=== SORT takes names, of which a blank one is left out, or a table of them
TYPES: BEGIN OF line, a TYPE c LENGTH 2, b TYPE i, END OF line, lines TYPE STANDARD TABLE OF line WITH EMPTY KEY.
DATA: first TYPE c LENGTH 10 VALUE 'a+1(1)', none TYPE string.
DATA(rows) = VALUE lines( ( a = 'X2' b = 1 ) ( a = 'Y1' b = 2 ) ( a = 'b1' b = 3 ) ).
SORT rows BY (none) (first) b DESCENDING.
WRITE: rows[ 1 ]-b, rows[ 2 ]-b, rows[ 3 ]-b.
SORT rows BY (none).
WRITE rows[ 1 ]-b.
DATA(order) = VALUE abap_sortorder_tab( ( name = 'A' descending = 'X' astext = 'X' ) ).
SORT rows BY (order).
WRITE: rows[ 1 ]-b, rows[ 2 ]-b, rows[ 3 ]-b.
order = VALUE #( ( name = 'C' ) ).
TRY.
    SORT rows BY (order).
  CATCH cx_sy_dyn_table_ill_comp_val.
    WRITE 'unknown'.
ENDTRY.
*> 3  2  1  3  2  1  3  unknown
*=== READ TABLE and table expressions take dynamic keys
TYPES: BEGIN OF line, a TYPE c LENGTH 2, b TYPE i, c TYPE i, END OF line.
DATA: rows TYPE HASHED TABLE OF line WITH UNIQUE KEY a, row TYPE line, none TYPE string.
DATA: a TYPE string VALUE `a`, b TYPE string VALUE `B`, c TYPE string VALUE `C`.
rows = VALUE #( ( a = 'X' b = 1 c = 10 ) ( a = 'Y' b = 2 c = 20 ) ).
READ TABLE rows INTO row WITH KEY (b) = 2 (none) = 7 TRANSPORTING (c) (none).
WRITE: row-b, row-c.
READ TABLE rows INTO row WITH TABLE KEY (a) = 'X' COMPARING (c).
WRITE: sy-subrc, rows[ (b) = '2' ]-a, rows[ ('C') = 10 ]-a.
READ TABLE rows INTO row WITH KEY (none) = 7.
WRITE row-a.
DELETE TABLE rows WITH TABLE KEY (a) = 'X'.
WRITE lines( rows ).
*> 0  20  2  Y  X  X  1
*=== blank names after COMPARING delete nothing, and after TRANSPORTING change nothing
TYPES: BEGIN OF line, a TYPE i, b TYPE i, END OF line, lines TYPE STANDARD TABLE OF line WITH EMPTY KEY.
DATA: none TYPE string, a TYPE string VALUE `A`.
DATA(rows) = VALUE lines( ( a = 1 b = 1 ) ( a = 1 b = 2 ) ).
DELETE ADJACENT DUPLICATES FROM rows COMPARING (none).
WRITE lines( rows ).
DELETE ADJACENT DUPLICATES FROM rows COMPARING (a).
MODIFY rows FROM VALUE #( a = 8 b = 8 ) INDEX 1 TRANSPORTING (none).
WRITE: lines( rows ), rows[ 1 ]-a.
MODIFY rows FROM VALUE #( a = 9 b = 9 ) TRANSPORTING (a) WHERE b = 1.
WRITE: rows[ 1 ]-a, rows[ 1 ]-b.
*> 2  1  1  9  1
*=== an unknown dynamic column ends the routine
DATA: numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY, name TYPE string VALUE `SIZE`.
SORT numbers BY (name).
*! no component
*=== a control level takes a name, also on a generic table, and a blank one never breaks
TYPES: BEGIN OF line, shop TYPE c LENGTH 1, item TYPE c LENGTH 1, pieces TYPE i, END OF line.
DATA: rows TYPE STANDARD TABLE OF line WITH EMPTY KEY, name TYPE string VALUE `shop`, none TYPE string.
FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
rows = VALUE #( ( shop = 'A' item = 'x' pieces = 1 ) ( shop = 'A' item = 'y' pieces = 2 ) ( shop = 'B' item = 'y' pieces = 4 ) ).
LOOP AT rows INTO DATA(row).
  AT NEW (none). WRITE 'never'. ENDAT.
  AT END OF (name). SUM. WRITE |{ row-shop }{ row-item }{ row-pieces }|. ENDAT.
ENDLOOP.
ASSIGN rows TO <rows>.
LOOP AT <rows> INTO row.
  AT NEW ('SHOP'). WRITE |{ row-shop }{ row-item }|. ENDAT.
ENDLOOP.
*> A*3 B*4 A* B*
*=== a dynamic table key is refused
DATA: numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY, name TYPE string.
READ TABLE numbers INDEX 1 USING KEY (name) TRANSPORTING NO FIELDS.
*! not supported in this place
*=== CALL FUNCTION with a name in a variable raises what does not fit
FUNCTION z_twice IMPORTING number TYPE i EXPORTING result TYPE i EXCEPTIONS negative.
  IF number < 0. RAISE negative. ENDIF.
  result = 2 * number.
ENDFUNCTION.
FUNCTION z_other IMPORTING text TYPE string. ENDFUNCTION.
FUNCTION z_more IMPORTING number TYPE i factor TYPE i EXPORTING result TYPE i. ENDFUNCTION.
FUNCTION z_table IMPORTING number TYPE string_table EXPORTING result TYPE i. ENDFUNCTION.
DATA result TYPE i.
LOOP AT VALUE string_table( ( `Z_TWICE` ) ( `Z_OTHER` ) ( `Z_MORE` ) ( `Z_TABLE` ) ( `z_twice` ) ) INTO DATA(name).
  TRY.
      CALL FUNCTION name EXPORTING number = 4 IMPORTING result = result EXCEPTIONS negative = 3.
      WRITE result.
      CALL FUNCTION name EXPORTING number = -4 EXCEPTIONS negative = 3.
      WRITE sy-subrc.
    CATCH cx_sy_dyn_call_param_not_found. WRITE 'unknown'.
    CATCH cx_sy_dyn_call_param_missing. WRITE 'missing'.
    CATCH cx_sy_dyn_call_illegal_type. WRITE 'type'.
    CATCH cx_sy_dyn_call_illegal_func. WRITE 'none'.
  ENDTRY.
ENDLOOP.
*> 8  3  unknown missing type none
*=== a fault in the parameters of a dynamic call is found by the check
DATA name TYPE string.
CALL FUNCTION name EXPORTING input = nowhere.
*! Unknown name NOWHERE
*=== PERFORM takes a name
DATA: name TYPE string VALUE `GREET`, count TYPE i.
PERFORM (name) IN PROGRAM (sy-repid) CHANGING count.
PERFORM (name) IN PROGRAM CHANGING count.
name = `ABSENT`.
PERFORM (name) IN PROGRAM IF FOUND CHANGING count.
TRY.
    PERFORM (name) IN PROGRAM CHANGING count.
  CATCH cx_sy_dyn_call_illegal_form.
    WRITE count.
ENDTRY.
TRY.
    PERFORM greet IN PROGRAM (name) CHANGING count.
  CATCH cx_sy_program_not_found.
    WRITE 'no program'.
ENDTRY.
FORM greet CHANGING count TYPE i. count = count + 1. ENDFORM.
*> 2  no program
*=== classes and methods are chosen by name
CLASS shape DEFINITION ABSTRACT.
  PUBLIC SECTION.
    CLASS-METHODS family RETURNING VALUE(result) TYPE string.
    METHODS corners ABSTRACT RETURNING VALUE(result) TYPE string.
    METHODS relay IMPORTING name TYPE string RETURNING VALUE(result) TYPE string.
  PRIVATE SECTION.
    METHODS secret RETURNING VALUE(result) TYPE string.
ENDCLASS.
CLASS shape IMPLEMENTATION.
  METHOD family. result = `shapes`. ENDMETHOD.
  METHOD secret. result = `secret`. ENDMETHOD.
  METHOD relay. CALL METHOD (name) RECEIVING result = result. ENDMETHOD.
ENDCLASS.
CLASS square DEFINITION INHERITING FROM shape.
  PUBLIC SECTION.
    METHODS: corners REDEFINITION, side RETURNING VALUE(result) TYPE string.
ENDCLASS.
CLASS square IMPLEMENTATION.
  METHOD corners. result = `four`. ENDMETHOD.
  METHOD side. result = `side`. ENDMETHOD.
ENDCLASS.
DATA: object TYPE REF TO object, typed TYPE REF TO shape, text TYPE string.
LOOP AT VALUE string_table( ( `SHAPE` ) ( `CIRCLE` ) ( `SQUARE` ) ) INTO DATA(class).
  TRY.
      CREATE OBJECT object TYPE (class).
    CATCH cx_sy_create_object_error.
      WRITE 'no'.
  ENDTRY.
ENDLOOP.
LOOP AT VALUE string_table( ( `CORNERS` ) ( `SIDE` ) ( `SECRET` ) ) INTO DATA(name).
  TRY.
      CALL METHOD object->(name) RECEIVING result = text.
      WRITE text.
    CATCH cx_sy_dyn_call_illegal_method.
      WRITE 'hidden'.
  ENDTRY.
ENDLOOP.
TRY.
    CALL METHOD typed->(name) RECEIVING result = text.
  CATCH cx_sy_ref_is_initial.
    WRITE 'initial'.
ENDTRY.
CREATE OBJECT typed TYPE ('SQUARE').
CALL METHOD typed->('SIDE') RECEIVING result = text.
WRITE: text, typed->relay( `SECRET` ).
CALL METHOD (class)=>family RECEIVING result = text.
WRITE text.
TRY.
    CALL METHOD (name)=>(name).
  CATCH cx_sy_dyn_call_illegal_class.
    WRITE 'no class'.
ENDTRY.
*> no no four side hidden initial side secret shapes no class
*=== PARAMETER-TABLE and EXCEPTION-TABLE of a function module
FUNCTION z_scale IMPORTING number TYPE i VALUE(factor) TYPE i DEFAULT 2 EXPORTING VALUE(result) TYPE i EXCEPTIONS zero.
  IF factor IS SUPPLIED AND factor = 0. RAISE zero. ENDIF.
  result = number * factor.
ENDFUNCTION.
DATA: name TYPE string VALUE `Z_SCALE`, number TYPE i VALUE 4, factor TYPE i, result TYPE i.
DATA(given) = VALUE abap_func_parmbind_tab( ( name = 'NUMBER' kind = abap_func_exporting value = REF #( number ) )
  ( name = 'RESULT' kind = abap_func_importing value = REF #( result ) ) ).
DATA(codes) = VALUE abap_func_excpbind_tab( ( name = 'OTHERS' value = 6 ) ).
CALL FUNCTION name PARAMETER-TABLE given EXCEPTION-TABLE codes.
WRITE result.
INSERT VALUE #( name = 'FACTOR' kind = abap_func_exporting value = REF #( factor ) ) INTO TABLE given.
CALL FUNCTION 'Z_SCALE' PARAMETER-TABLE given EXCEPTION-TABLE codes.
WRITE: sy-subrc, result.
DELETE given WHERE name = 'NUMBER'.
TRY.
    CALL FUNCTION 'Z_SCALE' PARAMETER-TABLE given.
  CATCH cx_sy_dyn_call_param_missing.
    WRITE 'missing'.
ENDTRY.
*> 8  6  8  missing
*=== PARAMETER-TABLE of a constructor and a method
CLASS box DEFINITION.
  PUBLIC SECTION.
    METHODS: constructor IMPORTING size TYPE i, grown RETURNING VALUE(result) TYPE i.
    DATA size TYPE i.
ENDCLASS.
CLASS box IMPLEMENTATION.
  METHOD constructor. me->size = size. ENDMETHOD.
  METHOD grown. result = size + 1. ENDMETHOD.
ENDCLASS.
DATA: object TYPE REF TO object, number TYPE i VALUE 4, class TYPE string VALUE `BOX`, name TYPE string VALUE `GROWN`.
DATA(given) = VALUE abap_parmbind_tab( ( name = 'SIZE' value = REF #( number ) ) ).
CREATE OBJECT object TYPE (class) PARAMETER-TABLE given.
TRY.
    CALL METHOD object->(name) PARAMETER-TABLE given.
  CATCH cx_sy_dyn_call_param_not_found.
    WRITE 'unknown'.
ENDTRY.
given = VALUE #( ( name = 'RESULT' kind = cl_abap_objectdescr=>receiving value = REF #( number ) ) ).
CALL METHOD object->(name) PARAMETER-TABLE given.
WRITE number.
*> unknown 5
*=== CREATE DATA finds types by name
CLASS holder DEFINITION.
  PUBLIC SECTION. TYPES code TYPE c LENGTH 3.
  PRIVATE SECTION. TYPES hidden TYPE i.
ENDCLASS.
TYPES: BEGIN OF line, id TYPE n LENGTH 4, END OF line.
DATA made TYPE REF TO data.
LOOP AT VALUE string_table( ( `line-id` ) ( `holder=>code` ) ( `\CLASS=HOLDER\TYPE=CODE` ) ( `\TYPE=BUKRS` ) ( `p` )
    ( `abap_sortorder` ) ( `/BI0/OICALDAY` ) ( `holder=>hidden` ) ( `any` ) ( `holder` ) ( `i. WRITE 1` ) ( `` ) ) INTO DATA(name).
  TRY.
      CREATE DATA made TYPE (name).
      ASSIGN made->* TO FIELD-SYMBOL(<made>).
      DESCRIBE FIELD <made> TYPE DATA(kind) LENGTH DATA(bytes) IN BYTE MODE.
      WRITE |{ kind }{ bytes }|.
    CATCH cx_sy_create_data_error.
      WRITE 'no'.
  ENDTRY.
ENDLOOP.
*> N8 C6 C6 C8 P8 v12 D16 no no no no no
*=== CREATE DATA takes lengths, keys and rows that only the run knows
TYPES: BEGIN OF line, id TYPE i, text TYPE string, END OF line.
DATA: made TYPE REF TO data, size TYPE i VALUE 3, name TYPE string VALUE `LINE`.
FIELD-SYMBOLS: <value> TYPE any, <rows> TYPE ANY TABLE.
CREATE DATA made TYPE c LENGTH size.
ASSIGN made->* TO <value>.
<value> = 'ABCDE'.
WRITE <value>.
CREATE DATA made LIKE STANDARD TABLE OF <value>.
ASSIGN made->* TO <rows>.
INSERT <value> INTO TABLE <rows>.
WRITE lines( <rows> ).
CREATE DATA made TYPE ('P') LENGTH 4 DECIMALS size.
ASSIGN made->* TO <value>.
<value> = '1.23456'.
WRITE <value>.
DATA(key) = VALUE string_table( ( `ID` ) ).
CREATE DATA made TYPE SORTED TABLE OF (name) WITH UNIQUE KEY (key).
ASSIGN made->* TO <rows>.
INSERT VALUE line( id = 1 text = `a` ) INTO TABLE <rows>.
INSERT VALUE line( id = 1 text = `b` ) INTO TABLE <rows>.
WRITE sy-subrc.
name = `STRING_TABLE`.
CREATE DATA made TYPE LINE OF (name).
WRITE cl_abap_typedescr=>describe_by_data_ref( made )->type_kind.
CREATE DATA made TYPE REF TO (name).
WRITE cl_abap_typedescr=>describe_by_data_ref( made )->type_kind.
size = 0.
TRY.
    CREATE DATA made TYPE n LENGTH size.
  CATCH cx_sy_create_data_error.
    WRITE 'no'.
ENDTRY.
*> ABC 1  1.235  4  g l no
*=== CASTING takes a type's name or its description
DATA: text TYPE c LENGTH 8 VALUE '20240131', name TYPE string VALUE `d`.
ASSIGN text TO FIELD-SYMBOL(<view>) CASTING TYPE (name).
WRITE |{ <view> + 1 - CONV d( '20240101' ) }|.
name = `N`.
ASSIGN text TO <view> CASTING TYPE (name).
WRITE <view>.
DATA(year) = cl_abap_elemdescr=>get_n( 4 ).
ASSIGN text TO <view> CASTING TYPE HANDLE year.
<view> = <view> + 1.
WRITE text.
TRY.
    ASSIGN text TO <view> CASTING TYPE ('ABSENT').
  CATCH cx_sy_assign_cast_unknown_type.
    WRITE 'unknown'.
ENDTRY.
*> 31 20240131 20250131 unknown
*=== CASTING of a dynamic name is refused
DATA name TYPE string.
ASSIGN (name) TO FIELD-SYMBOL(<view>) CASTING TYPE i.
*! not supported
*=== a type has one description, which lists its components
TYPES: BEGIN OF line, customer TYPE kunnr, amount TYPE p LENGTH 6 DECIMALS 3, notes TYPE string_table, END OF line.
DATA: row TYPE line, rows TYPE SORTED TABLE OF line WITH UNIQUE KEY customer, name TYPE string VALUE `line`.
DATA(shape) = CAST cl_abap_structdescr( cl_abap_typedescr=>describe_by_data( row ) ).
DATA(list) = CAST cl_abap_tabledescr( cl_abap_typedescr=>describe_by_data( rows ) ).
WRITE: shape->kind, shape->type_kind, list->table_kind, list->has_unique_key, list->key[ 1 ]-name.
WRITE: / xsdbool( list->get_table_line_type( ) = shape ), xsdbool( cl_abap_structdescr=>describe_by_name( name ) = shape ),
  shape->applies_to_data( row ).
LOOP AT shape->components INTO DATA(part).
  WRITE / |{ part-name } { part-type_kind } { part-length } { part-decimals }|.
ENDLOOP.
DATA(customer) = CAST cl_abap_elemdescr( shape->get_component_type( 'CUSTOMER' ) ).
WRITE: / customer->edit_mask, customer->output_length.
shape->get_component_type( EXPORTING p_name = 'ABSENT' EXCEPTIONS component_not_found = 2 ).
WRITE sy-subrc.
CALL METHOD cl_abap_typedescr=>describe_by_name EXPORTING p_name = 'ABSENT' EXCEPTIONS type_not_found = 3.
WRITE sy-subrc.
*> S v O X CUSTOMER
*> X X X
*> CUSTOMER C 20 0
*> AMOUNT P 6 3
*> NOTES h 8 0
*> ==ALPHA 10  2  3
*=== a field's conversion exit is called by the name in its description
DATA: customer TYPE kunnr VALUE '12', element TYPE REF TO cl_abap_elemdescr, exit TYPE rs38l_fnam.
element ?= cl_abap_typedescr=>describe_by_data( customer ).
CONCATENATE 'CONVERSION_EXIT_' element->edit_mask+2 '_INPUT' INTO exit.
CALL FUNCTION exit EXPORTING input = customer IMPORTING output = customer EXCEPTIONS OTHERS = 1.
WRITE customer.
*> 0000000012
*=== types are made from descriptions
TYPES: BEGIN OF head, id TYPE i, END OF head.
DATA: made TYPE REF TO data, parts TYPE cl_abap_structdescr=>component_table.
FIELD-SYMBOLS: <rows> TYPE HASHED TABLE, <row> TYPE any.
parts = VALUE #( ( type = CAST #( cl_abap_typedescr=>describe_by_name( 'HEAD' ) ) as_include = abap_true suffix = `_1` )
  ( name = `price` type = cl_abap_elemdescr=>get_p( p_length = 5 p_decimals = 1 ) )
  ( name = `TEXT` type = cl_abap_elemdescr=>get_string( ) )
  ( name = `NEXT` type = cl_abap_refdescr=>create( cl_abap_elemdescr=>get_c( 2 ) ) ) ).
DATA(shape) = cl_abap_structdescr=>create( parts ).
DATA(list) = cl_abap_tabledescr=>create( p_line_type = shape p_table_kind = cl_abap_tabledescr=>tablekind_hashed
  p_unique = abap_true p_key = VALUE #( ( name = 'ID_1' ) ) ).
CREATE DATA made TYPE HANDLE list.
ASSIGN made->* TO <rows>.
CREATE DATA made TYPE HANDLE shape.
ASSIGN made->* TO <row>.
INSERT <row> INTO TABLE <rows>.
ASSIGN COMPONENT 'PRICE' OF STRUCTURE <row> TO FIELD-SYMBOL(<price>).
<price> = '2.26'.
INSERT <row> INTO TABLE <rows>.
WRITE: sy-subrc, <price>, CAST cl_abap_refdescr( shape->get_component_type( 4 ) )->get_referenced_type( )->length.
APPEND parts[ 2 ] TO parts.
TRY.
    cl_abap_structdescr=>get( parts ).
  CATCH cx_sy_struct_creation.
    WRITE 'twice'.
ENDTRY.
TRY.
    cl_abap_elemdescr=>get_c( 0 ).
  CATCH cx_parameter_invalid_range.
    WRITE 'range'.
ENDTRY.
*> 4  2.3  4  twice range
*=== the name of a described type is refused
WRITE cl_abap_typedescr=>describe_by_data( 1 )->absolute_name.
*! ABSOLUTE_NAME of CL_ABAP_TYPEDESCR is not supported
*=== a type cannot double without end
DATA(type) = CAST cl_abap_datadescr( cl_abap_elemdescr=>get_i( ) ).
DO.
  DATA(list) = cl_abap_tabledescr=>create( type ).
  type = cl_abap_structdescr=>create( VALUE #( ( name = `A` type = list ) ( name = `B` type = list ) ) ).
ENDDO.
*! at most 5000 parts
*=== nor can it nest without end
DATA made TYPE REF TO data.
CREATE DATA made TYPE i.
DO.
  ASSIGN made->* TO FIELD-SYMBOL(<made>).
  CREATE DATA made LIKE STANDARD TABLE OF <made>.
ENDDO.
*! nested at most 100 deep
*=== the number of described types is limited
DO 20000 TIMES.
  cl_abap_elemdescr=>get_c( sy-index ).
ENDDO.
*! at most 10000 different types
*=== WRITE (name) TO formats the data object of that name, and leaves the target if there is none
DATA: BEGIN OF row, day TYPE d VALUE '20240131', n TYPE n LENGTH 3 VALUE 7, END OF row, text TYPE c LENGTH 10.
DATA name TYPE c LENGTH 30 VALUE 'row-day'.
WRITE (name) TO text.
WRITE / |{ sy-subrc } { text }|.
WRITE ('ROW-N') TO text NO-ZERO LEFT-JUSTIFIED.
name = 'NOTHING'.
WRITE (name) TO text.
WRITE / |{ sy-subrc } { text }|.
*> 0 31.01.2024
*> 4 7
*=== cl_abap_dyn_prg quotes a value for a condition
DATA(names) = VALUE string_table( ( `O'Neil` ) ( `Neil` ) ).
DATA(condition) = |table_line = { cl_abap_dyn_prg=>quote( 'O''Neil ' ) }|.
LOOP AT names INTO DATA(name) WHERE (condition).
  WRITE |{ name } { cl_abap_dyn_prg=>escape_quotes( name ) } { cl_abap_dyn_prg=>quote_str( 'a`b' ) }|.
ENDLOOP.
*> O'Neil O''Neil `a``b`
