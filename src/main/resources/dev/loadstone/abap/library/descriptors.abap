TYPES: abap_typekind TYPE c LENGTH 1,
       abap_typecategory TYPE c LENGTH 1,
       abap_structkind TYPE c LENGTH 1,
       abap_tablekind TYPE c LENGTH 1,
       abap_keydefkind TYPE c LENGTH 1,
       abap_editmask TYPE c LENGTH 7,
       abap_typename TYPE c LENGTH 61,
       abap_abstypename TYPE c LENGTH 200,
       abap_keyname TYPE c LENGTH 255.
TYPES: BEGIN OF abap_compdescr,
         length TYPE i,
         decimals TYPE i,
         type_kind TYPE abap_typekind,
         name TYPE c LENGTH 30,
       END OF abap_compdescr,
       abap_compdescr_tab TYPE STANDARD TABLE OF abap_compdescr WITH KEY name.
TYPES: BEGIN OF abap_componentdescr,
         name TYPE string,
         type TYPE REF TO cl_abap_datadescr,
         as_include TYPE abap_bool,
         suffix TYPE string,
       END OF abap_componentdescr,
       abap_component_tab TYPE STANDARD TABLE OF abap_componentdescr WITH KEY name.
TYPES: BEGIN OF abap_simple_componentdescr,
         name TYPE string,
         type TYPE REF TO cl_abap_datadescr,
       END OF abap_simple_componentdescr,
       abap_component_symbol_tab TYPE HASHED TABLE OF abap_simple_componentdescr WITH UNIQUE KEY name,
       abap_component_view_tab TYPE STANDARD TABLE OF abap_simple_componentdescr WITH KEY name.
TYPES: BEGIN OF abap_keydescr,
         name TYPE abap_keyname,
       END OF abap_keydescr,
       abap_keydescr_tab TYPE STANDARD TABLE OF abap_keydescr WITH KEY name.

CLASS cl_abap_typedescr DEFINITION ABSTRACT CREATE PROTECTED.
  PUBLIC SECTION.
    CONSTANTS:
      kind_elem TYPE abap_typecategory VALUE 'E',
      kind_struct TYPE abap_typecategory VALUE 'S',
      kind_table TYPE abap_typecategory VALUE 'T',
      kind_ref TYPE abap_typecategory VALUE 'R',
      kind_class TYPE abap_typecategory VALUE 'C',
      kind_intf TYPE abap_typecategory VALUE 'I'.
    CONSTANTS:
      typekind_char TYPE abap_typekind VALUE 'C',
      typekind_num TYPE abap_typekind VALUE 'N',
      typekind_date TYPE abap_typekind VALUE 'D',
      typekind_time TYPE abap_typekind VALUE 'T',
      typekind_string TYPE abap_typekind VALUE 'g',
      typekind_hex TYPE abap_typekind VALUE 'X',
      typekind_xstring TYPE abap_typekind VALUE 'y',
      typekind_int TYPE abap_typekind VALUE 'I',
      typekind_int1 TYPE abap_typekind VALUE 'b',
      typekind_int2 TYPE abap_typekind VALUE 's',
      typekind_int8 TYPE abap_typekind VALUE '8',
      typekind_packed TYPE abap_typekind VALUE 'P',
      typekind_float TYPE abap_typekind VALUE 'F',
      typekind_decfloat16 TYPE abap_typekind VALUE 'a',
      typekind_decfloat34 TYPE abap_typekind VALUE 'e',
      typekind_utclong TYPE abap_typekind VALUE 'p',
      typekind_struct1 TYPE abap_typekind VALUE 'u',
      typekind_struct2 TYPE abap_typekind VALUE 'v',
      typekind_table TYPE abap_typekind VALUE 'h',
      typekind_dref TYPE abap_typekind VALUE 'l',
      typekind_oref TYPE abap_typekind VALUE 'r',
      typekind_class TYPE abap_typekind VALUE '*',
      typekind_intf TYPE abap_typekind VALUE '+',
      typekind_any TYPE abap_typekind VALUE '~',
      typekind_data TYPE abap_typekind VALUE '#',
      typekind_simple TYPE abap_typekind VALUE '$',
      typekind_clike TYPE abap_typekind VALUE '&',
      typekind_csequence TYPE abap_typekind VALUE '?',
      typekind_xsequence TYPE abap_typekind VALUE '!',
      typekind_numeric TYPE abap_typekind VALUE '%',
      typekind_decfloat TYPE abap_typekind VALUE '/',
      typekind_w TYPE abap_typekind VALUE 'w'.
    DATA: kind TYPE abap_typecategory READ-ONLY,
          type_kind TYPE abap_typekind READ-ONLY,
          length TYPE i READ-ONLY,
          decimals TYPE i READ-ONLY.
    CLASS-METHODS:
      describe_by_data IMPORTING p_data TYPE any RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_typedescr,
      describe_by_data_ref IMPORTING p_data_ref TYPE REF TO data
        RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_typedescr EXCEPTIONS reference_is_initial,
      describe_by_name IMPORTING p_name TYPE any
        RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_typedescr EXCEPTIONS type_not_found.
  PRIVATE SECTION.
    " A data object of the type.
    DATA sample TYPE REF TO data.
ENDCLASS.

CLASS cl_abap_typedescr IMPLEMENTATION.
  METHOD describe_by_data.
    p_descr_ref = runtime=>of_data( p_data ).
  ENDMETHOD.

  METHOD describe_by_data_ref.
    IF p_data_ref IS NOT BOUND.
      RAISE reference_is_initial.
    ENDIF.
    p_descr_ref = runtime=>of_data( p_data_ref->* ).
  ENDMETHOD.

  METHOD describe_by_name.
    " The compiler has put a reference to a data object of that type in the name's place.
    DATA found TYPE REF TO data.
    found = p_name.
    IF found IS NOT BOUND.
      RAISE type_not_found.
    ENDIF.
    p_descr_ref = runtime=>of_data( found->* ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_datadescr DEFINITION INHERITING FROM cl_abap_typedescr ABSTRACT.
  PUBLIC SECTION.
    CLASS-METHODS get_data_type_kind IMPORTING p_data TYPE any RETURNING VALUE(p_type_kind) TYPE abap_typekind.
    METHODS applies_to_data IMPORTING p_data TYPE any RETURNING VALUE(p_flag) TYPE abap_bool.
ENDCLASS.

CLASS cl_abap_datadescr IMPLEMENTATION.
  METHOD get_data_type_kind.
    p_type_kind = describe_by_data( p_data )->type_kind.
  ENDMETHOD.

  METHOD applies_to_data.
    p_flag = runtime=>applies_to( type = me data = p_data ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_elemdescr DEFINITION INHERITING FROM cl_abap_datadescr FINAL.
  PUBLIC SECTION.
    DATA: output_length TYPE i READ-ONLY,
          edit_mask TYPE abap_editmask READ-ONLY.
    CLASS-METHODS:
      get_c IMPORTING p_length TYPE i RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_n IMPORTING p_length TYPE i RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_x IMPORTING p_length TYPE i RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_p IMPORTING p_length TYPE i p_decimals TYPE i RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_string RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_xstring RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_i RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_int1 RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_int2 RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_int8 RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_f RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_d RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_t RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_decfloat16 RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr,
      get_decfloat34 RETURNING VALUE(p_result) TYPE REF TO cl_abap_elemdescr.
ENDCLASS.

CLASS cl_abap_elemdescr IMPLEMENTATION.
  METHOD get_c.
    p_result = runtime=>sized( kind = 'C' length = p_length decimals = 0 ).
  ENDMETHOD.

  METHOD get_n.
    p_result = runtime=>sized( kind = 'N' length = p_length decimals = 0 ).
  ENDMETHOD.

  METHOD get_x.
    p_result = runtime=>sized( kind = 'X' length = p_length decimals = 0 ).
  ENDMETHOD.

  METHOD get_p.
    p_result = runtime=>sized( kind = 'P' length = p_length decimals = p_decimals ).
  ENDMETHOD.

  METHOD get_string.
    p_result = runtime=>of_data( VALUE string( ) ).
  ENDMETHOD.

  METHOD get_xstring.
    p_result = runtime=>of_data( VALUE xstring( ) ).
  ENDMETHOD.

  METHOD get_i.
    p_result = runtime=>of_data( VALUE i( ) ).
  ENDMETHOD.

  METHOD get_int1.
    p_result = runtime=>of_data( VALUE int1( ) ).
  ENDMETHOD.

  METHOD get_int2.
    p_result = runtime=>of_data( VALUE int2( ) ).
  ENDMETHOD.

  METHOD get_int8.
    p_result = runtime=>of_data( VALUE int8( ) ).
  ENDMETHOD.

  METHOD get_f.
    p_result = runtime=>of_data( VALUE f( ) ).
  ENDMETHOD.

  METHOD get_d.
    p_result = runtime=>of_data( VALUE d( ) ).
  ENDMETHOD.

  METHOD get_t.
    p_result = runtime=>of_data( VALUE t( ) ).
  ENDMETHOD.

  METHOD get_decfloat16.
    p_result = runtime=>of_data( VALUE decfloat16( ) ).
  ENDMETHOD.

  METHOD get_decfloat34.
    p_result = runtime=>of_data( VALUE decfloat34( ) ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_refdescr DEFINITION INHERITING FROM cl_abap_datadescr FINAL.
  PUBLIC SECTION.
    CLASS-METHODS:
      get IMPORTING p_referenced_type TYPE REF TO cl_abap_typedescr
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_refdescr,
      create IMPORTING p_referenced_type TYPE REF TO cl_abap_typedescr
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_refdescr.
    METHODS get_referenced_type RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_typedescr.
ENDCLASS.

CLASS cl_abap_refdescr IMPLEMENTATION.
  METHOD get.
    p_result = runtime=>reference_to( p_referenced_type ).
  ENDMETHOD.

  METHOD create.
    p_result = runtime=>reference_to( p_referenced_type ).
  ENDMETHOD.

  METHOD get_referenced_type.
    p_descr_ref = runtime=>referenced_type( me ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_complexdescr DEFINITION INHERITING FROM cl_abap_datadescr ABSTRACT.
ENDCLASS.

CLASS cl_abap_structdescr DEFINITION INHERITING FROM cl_abap_complexdescr FINAL.
  PUBLIC SECTION.
    TYPES: component TYPE abap_componentdescr,
           component_table TYPE abap_component_tab,
           symbol_table TYPE abap_component_symbol_tab,
           included_view TYPE abap_component_view_tab.
    CONSTANTS:
      structkind_flat TYPE abap_structkind VALUE 'F',
      structkind_nested TYPE abap_structkind VALUE 'N'.
    DATA: struct_kind TYPE abap_structkind READ-ONLY,
          components TYPE abap_compdescr_tab READ-ONLY.
    CLASS-METHODS:
      get IMPORTING p_components TYPE component_table p_strict TYPE abap_bool DEFAULT abap_true
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_structdescr,
      create IMPORTING p_components TYPE component_table p_strict TYPE abap_bool DEFAULT abap_true
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_structdescr.
    METHODS:
      get_components RETURNING VALUE(p_result) TYPE component_table,
      get_symbols RETURNING VALUE(p_result) TYPE symbol_table,
      get_included_view RETURNING VALUE(p_result) TYPE included_view,
      get_component_type IMPORTING p_name TYPE any RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_datadescr
        EXCEPTIONS component_not_found unsupported_input_type.
ENDCLASS.

CLASS cl_abap_structdescr IMPLEMENTATION.
  METHOD get.
    p_result = runtime=>structure_of( components = p_components strict = p_strict ).
  ENDMETHOD.

  METHOD create.
    p_result = runtime=>structure_of( components = p_components strict = p_strict ).
  ENDMETHOD.

  METHOD get_components.
    p_result = runtime=>components( me ).
  ENDMETHOD.

  METHOD get_symbols.
    p_result = runtime=>components( me ).
  ENDMETHOD.

  METHOD get_included_view.
    p_result = runtime=>components( me ).
  ENDMETHOD.

  METHOD get_component_type.
    p_descr_ref = runtime=>component_type( type = me name = p_name ).
    IF p_descr_ref IS NOT BOUND.
      RAISE component_not_found.
    ENDIF.
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_tabledescr DEFINITION INHERITING FROM cl_abap_complexdescr FINAL.
  PUBLIC SECTION.
    CONSTANTS:
      tablekind_std TYPE abap_tablekind VALUE 'S',
      tablekind_sorted TYPE abap_tablekind VALUE 'O',
      tablekind_hashed TYPE abap_tablekind VALUE 'H',
      tablekind_index TYPE abap_tablekind VALUE 'I',
      tablekind_any TYPE abap_tablekind VALUE 'A'.
    CONSTANTS:
      keydefkind_default TYPE abap_keydefkind VALUE 'D',
      keydefkind_tableline TYPE abap_keydefkind VALUE 'L',
      keydefkind_user TYPE abap_keydefkind VALUE 'U',
      keydefkind_empty TYPE abap_keydefkind VALUE 'E'.
    DATA: table_kind TYPE abap_tablekind READ-ONLY,
          has_unique_key TYPE abap_bool READ-ONLY,
          key TYPE abap_keydescr_tab READ-ONLY.
    CLASS-METHODS:
      get IMPORTING p_line_type TYPE REF TO cl_abap_datadescr
          p_table_kind TYPE abap_tablekind DEFAULT tablekind_std p_unique TYPE abap_bool DEFAULT abap_false
          p_key TYPE abap_keydescr_tab OPTIONAL p_key_kind TYPE abap_keydefkind DEFAULT keydefkind_default
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_tabledescr,
      create IMPORTING p_line_type TYPE REF TO cl_abap_datadescr
          p_table_kind TYPE abap_tablekind DEFAULT tablekind_std p_unique TYPE abap_bool DEFAULT abap_false
          p_key TYPE abap_keydescr_tab OPTIONAL p_key_kind TYPE abap_keydefkind DEFAULT keydefkind_default
        RETURNING VALUE(p_result) TYPE REF TO cl_abap_tabledescr.
    METHODS get_table_line_type RETURNING VALUE(p_descr_ref) TYPE REF TO cl_abap_datadescr.
ENDCLASS.

CLASS cl_abap_tabledescr IMPLEMENTATION.
  METHOD get.
    p_result = runtime=>table_of(
      line = p_line_type kind = p_table_kind unique = p_unique columns = p_key key_kind = p_key_kind ).
  ENDMETHOD.

  METHOD create.
    p_result = runtime=>table_of(
      line = p_line_type kind = p_table_kind unique = p_unique columns = p_key key_kind = p_key_kind ).
  ENDMETHOD.

  METHOD get_table_line_type.
    p_descr_ref = runtime=>line_type( me ).
  ENDMETHOD.
ENDCLASS.

" No class is ever described. Code names these two for the kinds of rows in a PARAMETER-TABLE.
CLASS cl_abap_objectdescr DEFINITION INHERITING FROM cl_abap_typedescr ABSTRACT.
  PUBLIC SECTION.
    CONSTANTS:
      !exporting TYPE abap_parmkind VALUE 'E',
      !importing TYPE abap_parmkind VALUE 'I',
      !changing TYPE abap_parmkind VALUE 'C',
      !receiving TYPE abap_parmkind VALUE 'R',
      !returning TYPE abap_parmkind VALUE 'R'.
ENDCLASS.

CLASS cl_abap_classdescr DEFINITION INHERITING FROM cl_abap_objectdescr ABSTRACT.
ENDCLASS.
