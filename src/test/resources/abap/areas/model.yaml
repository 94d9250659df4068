kind: library
name: ROOTS
code: |
  CLASS zcl_root DEFINITION PUBLIC SHARED MEMORY ENABLED.
    PUBLIC SECTION.
      INTERFACES if_shm_build_instance.
      TYPES: BEGIN OF row, k TYPE i, v TYPE i, more TYPE STANDARD TABLE OF i WITH EMPTY KEY, END OF row,
             rows TYPE STANDARD TABLE OF row WITH EMPTY KEY,
             BEGIN OF two, name TYPE c LENGTH 1, a TYPE i, END OF two.
      CLASS-DATA setting TYPE i.
      DATA: n TYPE i, text TYPE c LENGTH 4, line TYPE row, pair TYPE two, pairs TYPE STANDARD TABLE OF two,
            words TYPE STANDARD TABLE OF string, next TYPE REF TO zcl_root, number TYPE REF TO i,
            first TYPE REF TO row, any TYPE REF TO object,
            plain TYPE rows,
            sorted TYPE SORTED TABLE OF row WITH UNIQUE KEY k,
            hashed TYPE HASHED TABLE OF row WITH UNIQUE KEY k,
            keyed TYPE STANDARD TABLE OF row WITH EMPTY KEY WITH NON-UNIQUE SORTED KEY by_v COMPONENTS v.
      METHODS: fill IMPORTING count TYPE i, set IMPORTING value TYPE i, show,
               get RETURNING VALUE(result) TYPE rows.
  ENDCLASS.
  CLASS zcl_root IMPLEMENTATION.
    METHOD fill.
      DO count TIMES.
        APPEND VALUE #( k = sy-index v = sy-index * 7 MOD 13 ) TO plain.
      ENDDO.
      sorted = plain. hashed = plain. keyed = plain.
      words = VALUE #( ( `a` ) ).
      pairs = VALUE #( ( pair ) ).
    ENDMETHOD.
    METHOD set. n = value. ENDMETHOD.
    METHOD get. result = plain. ENDMETHOD.
    METHOD show.
      WRITE: n, text, line-v, pair-a, next->n, number->*, words[ 1 ], lines( sorted ), lines( hashed ).
      LOOP AT plain INTO DATA(each). WRITE |{ each-k }:{ each-v }:{ lines( each-more ) }|. ENDLOOP.
      LOOP AT sorted INTO each. WRITE each-v. ENDLOOP.
      LOOP AT keyed INTO each. WRITE each-k. ENDLOOP.
    ENDMETHOD.
    METHOD if_shm_build_instance~build.
      DATA root TYPE REF TO zcl_root.
      CASE inst_name.
        WHEN 'FAILS'. RAISE EXCEPTION TYPE cx_shm_build_failed.
        WHEN 'NOTHING'. RETURN.
        WHEN 'PING'. zcl_built=>attach_for_read( 'PONG' ).
        WHEN 'PONG'. zcl_built=>attach_for_read( 'PING' ).
        WHEN 'UNSURE'. zcl_plain=>attach_for_read( ).
        WHEN 'ASKS'.
          TRY.
              zcl_built=>attach_for_read( inst_name ).
              RETURN.
            CATCH cx_shm_no_active_version.
          ENDTRY.
      ENDCASE.
      DATA(handle) = zcl_built=>attach_for_write( inst_name ).
      CREATE OBJECT root AREA HANDLE handle.
      CREATE OBJECT root->next AREA HANDLE handle.
      CREATE DATA root->number AREA HANDLE handle.
      root->fill( COND #( WHEN inst_name = 'LARGE' THEN 50000 ELSE 40 ) ).
      root->n = setting.
      root->text = inst_name.
      handle->set_root( root ).
      handle->detach_commit( ).
    ENDMETHOD.
  ENDCLASS.
  CLASS zcl_ordinary DEFINITION. ENDCLASS.
  FORM put USING name TYPE shm_inst_name value TYPE i.
    DATA root TYPE REF TO zcl_root.
    DATA(handle) = zcl_plain=>attach_for_write( inst_name = name ).
    CREATE OBJECT root AREA HANDLE handle.
    root->n = value.
    handle->set_root( root ).
    handle->detach_commit( ).
  ENDFORM.
---
kind: area
name: ZCL_BUILT
root: ZCL_ROOT
builder: ZCL_ROOT
---
kind: area
name: ZCL_PLAIN
root: ZCL_ROOT
---
kind: area
name: /LST/CL_AREA
root: ZCL_ROOT
