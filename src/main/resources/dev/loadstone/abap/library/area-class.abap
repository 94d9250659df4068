CLASS {area} DEFINITION FINAL CREATE PRIVATE INHERITING FROM cl_shm_area.
  PUBLIC SECTION.
    CONSTANTS area_name TYPE shm_area_name VALUE '{area}'.
    DATA root TYPE REF TO {root} READ-ONLY.
    CLASS-METHODS:
      attach_for_read
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL PREFERRED PARAMETER inst_name
        RETURNING VALUE(handle) TYPE REF TO {area},
      attach_for_write
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL
                  attach_mode TYPE shm_attach_mode DEFAULT cl_shm_area=>attach_mode_default
                  wait_time TYPE i DEFAULT 0 PREFERRED PARAMETER inst_name
        RETURNING VALUE(handle) TYPE REF TO {area},
      attach_for_update
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL
                  attach_mode TYPE shm_attach_mode DEFAULT cl_shm_area=>attach_mode_default
                  wait_time TYPE i DEFAULT 0 PREFERRED PARAMETER inst_name
        RETURNING VALUE(handle) TYPE REF TO {area},
      free_instance
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL
                  terminate_changer TYPE abap_bool DEFAULT abap_true
                  affect_server TYPE shm_affect_server DEFAULT cl_shm_area=>affect_local_server
                  PREFERRED PARAMETER inst_name
        RETURNING VALUE(rc) TYPE shm_rc,
      invalidate_instance
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL
                  terminate_changer TYPE abap_bool DEFAULT abap_true
                  affect_server TYPE shm_affect_server DEFAULT cl_shm_area=>affect_local_server
                  PREFERRED PARAMETER inst_name
        RETURNING VALUE(rc) TYPE shm_rc,
      free_area
        IMPORTING client TYPE shm_client OPTIONAL
                  terminate_changer TYPE abap_bool DEFAULT abap_true
                  affect_server TYPE shm_affect_server DEFAULT cl_shm_area=>affect_local_server
        RETURNING VALUE(rc) TYPE shm_rc,
      invalidate_area
        IMPORTING client TYPE shm_client OPTIONAL
                  terminate_changer TYPE abap_bool DEFAULT abap_true
                  affect_server TYPE shm_affect_server DEFAULT cl_shm_area=>affect_local_server
        RETURNING VALUE(rc) TYPE shm_rc,
      propagate_instance
        IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
                  client TYPE shm_client OPTIONAL PREFERRED PARAMETER inst_name,
      propagate_area IMPORTING client TYPE shm_client OPTIONAL,
      detach_area IMPORTING client TYPE shm_client OPTIONAL RETURNING VALUE(rc) TYPE shm_rc,
      get_instance_infos
        IMPORTING inst_name TYPE shm_inst_name OPTIONAL client TYPE shm_client OPTIONAL PREFERRED PARAMETER inst_name
        RETURNING VALUE(infos) TYPE shm_inst_infos,
      build IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance.
    METHODS: set_root IMPORTING root TYPE REF TO {root}, get_root REDEFINITION.
  PRIVATE SECTION.
    CLASS-METHODS:
      check_client IMPORTING client TYPE shm_client or_all TYPE abap_bool DEFAULT abap_false,
      check_wait IMPORTING attach_mode TYPE shm_attach_mode wait_time TYPE i,
      run_builder.
ENDCLASS.

CLASS {area} IMPLEMENTATION.
  METHOD attach_for_read.
    IF client IS NOT INITIAL. check_client( client ). ENDIF.
    DATA(found) = shm_read( inst_name ).
    CREATE OBJECT handle.
    handle->root = found.
    handle->inst_name = inst_name.
    handle->lock = shm_lock_for_read( instance = inst_name handle = handle root = found ).
  ENDMETHOD.

  METHOD attach_for_write.
    IF client IS NOT INITIAL. check_client( client ). ENDIF.
    check_wait( attach_mode = attach_mode wait_time = wait_time ).
    CREATE OBJECT handle.
    handle->inst_name = inst_name.
    handle->lock = shm_lock_for_write( instance = inst_name handle = handle ).
  ENDMETHOD.

  METHOD attach_for_update.
    IF client IS NOT INITIAL. check_client( client ). ENDIF.
    check_wait( attach_mode = attach_mode wait_time = wait_time ).
    CREATE OBJECT handle.
    handle->inst_name = inst_name.
    handle->lock = shm_lock_for_update( instance = inst_name handle = handle ).
    handle->root = shm_draft_root( handle->lock ).
  ENDMETHOD.

  METHOD check_client.
    IF client <> sy-mandt AND ( client <> all_clients OR or_all = abap_false ).
      RAISE EXCEPTION TYPE cx_shm_parameter_error EXPORTING client = client.
    ENDIF.
  ENDMETHOD.

  METHOD check_wait.
    IF wait_time < 0 OR ( wait_time > 0 AND attach_mode <> attach_mode_wait ).
      RAISE EXCEPTION TYPE cx_shm_parameter_error EXPORTING wait_time = wait_time.
    ENDIF.
  ENDMETHOD.

  METHOD free_instance.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    rc = shm_free( instance = inst_name ends_readers = 1 ends_writer = terminate_changer ).
  ENDMETHOD.

  METHOD invalidate_instance.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    rc = shm_free( instance = inst_name ends_readers = 0 ends_writer = terminate_changer ).
  ENDMETHOD.

  METHOD free_area.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    rc = shm_free_all( ends_readers = 1 ends_writer = terminate_changer ).
  ENDMETHOD.

  METHOD invalidate_area.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    rc = shm_free_all( ends_readers = 0 ends_writer = terminate_changer ).
  ENDMETHOD.

  METHOD propagate_instance.
    invalidate_instance( inst_name = inst_name client = client ).
  ENDMETHOD.

  METHOD propagate_area.
    invalidate_area( client = client ).
  ENDMETHOD.

  METHOD detach_area.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    rc = shm_detach_area( ).
  ENDMETHOD.

  METHOD get_instance_infos.
    IF client IS NOT INITIAL. check_client( client = client or_all = abap_true ). ENDIF.
    DATA(names) = shm_instances( ).
    LOOP AT names INTO DATA(name).
      IF inst_name IS INITIAL OR inst_name = name.
        APPEND VALUE #( name = name versions_active = 1 ) TO infos.
      ENDIF.
    ENDLOOP.
  ENDMETHOD.

  METHOD build.
    shm_build( inst_name ).
  ENDMETHOD.

  METHOD set_root.
    shm_set_root( lock = lock root = root ).
    me->root = root.
  ENDMETHOD.

  METHOD get_root.
    root = me->root.
  ENDMETHOD.

  METHOD run_builder.
    {builder}=>if_shm_build_instance~build(
      inst_name = shm_instance_to_build( ) invocation_mode = invocation_mode_auto_build ).
  ENDMETHOD.
ENDCLASS.
