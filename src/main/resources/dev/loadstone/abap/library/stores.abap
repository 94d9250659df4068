* Function modules that read a store. StoreReadChecker puts a SELECT before each call, and passes what it found
* in place of the store's name.

TYPES: BEGIN OF rsdri_s_sfc, chanm TYPE rsiobjnm, chaalias TYPE rsiobjnm, orderby TYPE i, END OF rsdri_s_sfc,
       BEGIN OF rsdri_s_sfk, kyfnm TYPE rsiobjnm, kyfalias TYPE rsiobjnm, aggr TYPE char3, END OF rsdri_s_sfk,
       BEGIN OF rsdri_s_range,
         chanm TYPE rsiobjnm, sign TYPE rssign, compop TYPE rsoption, low TYPE rschavl, high TYPE rschavl,
       END OF rsdri_s_range,
       rsdri_th_sfc TYPE HASHED TABLE OF rsdri_s_sfc WITH UNIQUE KEY chanm,
       rsdri_th_sfk TYPE HASHED TABLE OF rsdri_s_sfk WITH UNIQUE KEY kyfalias,
       rsdri_t_sfc TYPE STANDARD TABLE OF rsdri_s_sfc WITH DEFAULT KEY,
       rsdri_t_sfk TYPE STANDARD TABLE OF rsdri_s_sfk WITH DEFAULT KEY,
       rsdri_t_range TYPE STANDARD TABLE OF rsdri_s_range WITH DEFAULT KEY,
       rsdr0_split_occurred TYPE char1,
       %chavl_ranges TYPE RANGE OF rschavl.

CONSTANTS: BEGIN OF rsdrc_c_authchk,
             none TYPE char1 VALUE ' ', read TYPE char1 VALUE 'R', write TYPE char1 VALUE 'W',
           END OF rsdrc_c_authchk.

CLASS %stores DEFINITION FINAL.
  PUBLIC SECTION.
    CLASS-METHODS:
      field_of IMPORTING VALUE(infoobject) TYPE rsiobjnm RETURNING VALUE(result) TYPE rsiobjnm,
      require IMPORTING row TYPE any VALUE(name) TYPE rsiobjnm VALUE(place) TYPE string,
      add IMPORTING row TYPE any figures TYPE rsdri_t_sfk VALUE(first) TYPE abap_bool CHANGING result TYPE any,
      order IMPORTING VALUE(name) TYPE rsiobjnm CHANGING results TYPE STANDARD TABLE.
ENDCLASS.

CLASS %stores IMPLEMENTATION.
  METHOD field_of.
    result = COND #( WHEN infoobject(1) = '0' THEN infoobject+1 WHEN infoobject(5) = '/BIC/' THEN infoobject+5
                     ELSE infoobject ).
  ENDMETHOD.

* BW may well have such a field, for example a navigation attribute. So the caller must not take it for bad input.
  METHOD require.
    ASSIGN COMPONENT name OF STRUCTURE row TO FIELD-SYMBOL(<value>).
    IF sy-subrc <> 0.
      MESSAGE |RSDRI_INFOPROV_READ: { place } has no field { name }| TYPE 'X'.
    ENDIF.
  ENDMETHOD.

  METHOD add.
    LOOP AT figures ASSIGNING FIELD-SYMBOL(<figure>).
      ASSIGN COMPONENT <figure>-kyfnm OF STRUCTURE row TO FIELD-SYMBOL(<value>).
      ASSIGN COMPONENT <figure>-kyfalias OF STRUCTURE result TO FIELD-SYMBOL(<total>).
      IF <figure>-aggr = 'SUM'.
        <total> = <total> + <value>.
      ELSEIF first = abap_true OR ( <figure>-aggr = 'MIN' AND <value> < <total> )
          OR ( <figure>-aggr = 'MAX' AND <value> > <total> ).
        <total> = <value>.
      ENDIF.
    ENDLOOP.
  ENDMETHOD.

  METHOD order.
    TYPES: BEGIN OF place, number TYPE decfloat34, text TYPE string, index TYPE i, END OF place.
    DATA: places TYPE STANDARD TABLE OF place, copy TYPE REF TO data, kind TYPE c LENGTH 1.
    FIELD-SYMBOLS <unordered> TYPE STANDARD TABLE.
    LOOP AT results ASSIGNING FIELD-SYMBOL(<result>).
      APPEND VALUE #( index = sy-tabix ) TO places ASSIGNING FIELD-SYMBOL(<place>).
      ASSIGN COMPONENT name OF STRUCTURE <result> TO FIELD-SYMBOL(<value>).
      DESCRIBE FIELD <value> TYPE kind.
      IF kind CA 'CNDTg'.
        <place>-text = <value>.
      ELSE.
        <place>-number = <value>.
      ENDIF.
    ENDLOOP.
    SORT places STABLE BY number text.
    CREATE DATA copy LIKE results.
    ASSIGN copy->* TO <unordered>.
    <unordered> = results.
    CLEAR results.
    LOOP AT places ASSIGNING <place>.
      READ TABLE <unordered> INDEX <place>-index ASSIGNING <result>.
      APPEND <result> TO results.
    ENDLOOP.
  ENDMETHOD.
ENDCLASS.

FUNCTION rsau_read_master_data
    IMPORTING i_chavl TYPE any VALUE(i_date) TYPE d OPTIONAL
              VALUE(i_attrnm) TYPE rsiobjnm OPTIONAL row TYPE any VALUE(missing) TYPE i
    EXPORTING e_structure TYPE any e_attrval TYPE any
    EXCEPTIONS read_error no_such_attribute wrong_import_parameters chavl_not_found.
  CLEAR: e_structure, e_attrval.
  IF i_attrnm IS NOT INITIAL.
    ASSIGN COMPONENT %stores=>field_of( i_attrnm ) OF STRUCTURE row TO FIELD-SYMBOL(<value>).
    IF sy-subrc <> 0.
      RAISE no_such_attribute.
    ENDIF.
  ENDIF.
  IF missing <> 0.
    RAISE chavl_not_found.
  ELSEIF i_attrnm IS NOT INITIAL.
    e_attrval = <value>.
  ENDIF.
  IF e_structure IS SUPPLIED.
    MOVE-CORRESPONDING row TO e_structure.
  ENDIF.
ENDFUNCTION.

FUNCTION %ranges_of_field IMPORTING all TYPE rsdri_t_range VALUE(field) TYPE rsiobjnm
    EXPORTING VALUE(ranges) TYPE %chavl_ranges.
  LOOP AT all ASSIGNING FIELD-SYMBOL(<given>).
    CHECK %stores=>field_of( <given>-chanm ) = field.
    APPEND VALUE #( sign = <given>-sign option = <given>-compop low = <given>-low high = <given>-high ) TO ranges.
  ENDLOOP.
ENDFUNCTION.

* All rows come with the first call, whatever the package size.
FUNCTION rsdri_infoprov_read
    IMPORTING i_th_sfc TYPE rsdri_th_sfc i_th_sfk TYPE rsdri_th_sfk
              i_t_range TYPE rsdri_t_range OPTIONAL VALUE(i_maxrows) TYPE i DEFAULT 0
              i_reference_date TYPE any OPTIONAL i_packagesize TYPE any OPTIONAL i_rollup_only TYPE any OPTIONAL
              i_authority_check TYPE any OPTIONAL i_currency_conversion TYPE any OPTIONAL
              i_use_db_aggregation TYPE any OPTIONAL i_use_aggregates TYPE any OPTIONAL
              i_commit_allowed TYPE any OPTIONAL i_caller TYPE any OPTIONAL i_debug TYPE any OPTIONAL
              VALUE(i_save_in_table) TYPE char1 OPTIONAL VALUE(i_save_in_file) TYPE char1 OPTIONAL
              VALUE(i_read_ods_delta) TYPE char1 OPTIONAL VALUE(i_clear) TYPE char1 OPTIONAL
              rows TYPE STANDARD TABLE
    EXPORTING e_t_data TYPE STANDARD TABLE VALUE(e_end_of_data) TYPE char1 VALUE(e_aggregate) TYPE rsinfocube
              VALUE(e_split_occurred) TYPE char1 e_t_msg TYPE ANY TABLE e_stepuid TYPE any
    CHANGING c_first_call TYPE char1
    EXCEPTIONS illegal_input illegal_input_sfc illegal_input_sfk illegal_input_range illegal_input_tablesel
               no_authorization illegal_download illegal_tablename trans_no_write_mode inherited_error x_message.
  TYPES: BEGIN OF group, key TYPE string, index TYPE i, END OF group.
  DATA: groups TYPE HASHED TABLE OF group WITH UNIQUE KEY key, key TYPE string,
        fields TYPE rsdri_t_sfc, figures TYPE rsdri_t_sfk, row TYPE REF TO data, result TYPE REF TO data.
  IF i_save_in_table IS NOT INITIAL OR i_save_in_file IS NOT INITIAL OR i_read_ods_delta IS NOT INITIAL.
    MESSAGE `RSDRI_INFOPROV_READ is not supported for saving to a table or file, or for a change log` TYPE 'X'.
  ENDIF.
  CLEAR: e_t_data, e_t_msg, e_stepuid.
  e_end_of_data = abap_true.
  CHECK i_clear IS INITIAL.
  IF c_first_call IS INITIAL.
    MESSAGE `RSDRI_INFOPROV_READ gives all rows at once, so C_FIRST_CALL must be X` TYPE 'X'.
  ENDIF.
  CLEAR c_first_call.

  CREATE DATA: row LIKE LINE OF rows, result LIKE LINE OF e_t_data.
  ASSIGN: row->* TO FIELD-SYMBOL(<row>), result->* TO FIELD-SYMBOL(<result>).
  LOOP AT i_t_range INTO DATA(range).
    %stores=>require( row = <row> name = %stores=>field_of( range-chanm ) place = `the store` ).
  ENDLOOP.
  LOOP AT i_th_sfc INTO DATA(field).
    field-chaalias = COND #( WHEN field-chaalias IS INITIAL THEN %stores=>field_of( field-chanm ) ELSE field-chaalias ).
    field-chanm = %stores=>field_of( field-chanm ).
    %stores=>require( row = <row> name = field-chanm place = `the store` ).
    %stores=>require( row = <result> name = field-chaalias place = `E_T_DATA` ).
    APPEND field TO fields.
  ENDLOOP.
  LOOP AT i_th_sfk INTO DATA(figure).
    figure-kyfalias = COND #( WHEN figure-kyfalias IS INITIAL THEN %stores=>field_of( figure-kyfnm )
                              ELSE figure-kyfalias ).
    figure-kyfnm = %stores=>field_of( figure-kyfnm ).
    %stores=>require( row = <row> name = figure-kyfnm place = `the store` ).
    %stores=>require( row = <result> name = figure-kyfalias place = `E_T_DATA` ).
    IF figure-aggr <> 'SUM' AND figure-aggr <> 'MIN' AND figure-aggr <> 'MAX'.
      MESSAGE |RSDRI_INFOPROV_READ has SUM, MIN and MAX, but not the aggregation '{ figure-aggr }'| TYPE 'X'.
    ENDIF.
    APPEND figure TO figures.
  ENDLOOP.

  LOOP AT rows ASSIGNING <row>.
    CLEAR key.
    LOOP AT fields INTO field.
      ASSIGN COMPONENT field-chanm OF STRUCTURE <row> TO FIELD-SYMBOL(<value>).
      DATA(text) = |{ <value> }|.
      key = |{ key }{ strlen( text ) }:{ text }|.
    ENDLOOP.
    READ TABLE groups WITH TABLE KEY key = key INTO DATA(group).
    DATA(first) = xsdbool( sy-subrc <> 0 ).
    IF first = abap_true.
      APPEND INITIAL LINE TO e_t_data ASSIGNING <result>.
      INSERT VALUE #( key = key index = lines( e_t_data ) ) INTO TABLE groups.
      LOOP AT fields INTO field.
        ASSIGN COMPONENT field-chanm OF STRUCTURE <row> TO <value>.
        ASSIGN COMPONENT field-chaalias OF STRUCTURE <result> TO FIELD-SYMBOL(<target>).
        <target> = <value>.
      ENDLOOP.
    ELSE.
      READ TABLE e_t_data INDEX group-index ASSIGNING <result>.
    ENDIF.
    %stores=>add( EXPORTING row = <row> figures = figures first = first CHANGING result = <result> ).
  ENDLOOP.

  SORT fields BY orderby DESCENDING.
  LOOP AT fields INTO field WHERE orderby > 0.
    %stores=>order( EXPORTING name = field-chaalias CHANGING results = e_t_data ).
  ENDLOOP.
  IF i_maxrows > 0 AND lines( e_t_data ) > i_maxrows.
    DELETE e_t_data FROM i_maxrows + 1.
  ENDIF.
ENDFUNCTION.
