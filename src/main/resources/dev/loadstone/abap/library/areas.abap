TYPES shm_area_name TYPE c LENGTH 30.
TYPES shm_inst_name TYPE c LENGTH 80.
TYPES shm_client TYPE c LENGTH 3.
TYPES shm_rc TYPE i.
TYPES shm_vers_cnt TYPE i.
TYPES shm_attach_mode TYPE i.
TYPES shm_lock_kind TYPE i.
TYPES shm_affect_server TYPE i.
TYPES shm_constr_invocation_mode TYPE i.
TYPES: BEGIN OF shm_inst_info,
         client TYPE shm_client,
         name TYPE shm_inst_name,
         versions_in_build TYPE i,
         versions_active TYPE i,
         versions_obsolete TYPE i,
         versions_expired TYPE i,
       END OF shm_inst_info.
TYPES shm_inst_infos TYPE STANDARD TABLE OF shm_inst_info WITH DEFAULT KEY.

CLASS cx_shm_error DEFINITION INHERITING FROM cx_dynamic_check. ENDCLASS.
CLASS cx_shm_failure DEFINITION INHERITING FROM cx_no_check. ENDCLASS.
CLASS cx_shm_out_of_memory DEFINITION INHERITING FROM cx_shm_failure. ENDCLASS.
CLASS cx_shm_general_error DEFINITION INHERITING FROM cx_shm_error. ENDCLASS.
CLASS cx_shm_attach_error DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_detach_error DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_build_failed DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_parameter_error DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_initial_reference DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_wrong_handle DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_already_detached DEFINITION INHERITING FROM cx_shm_general_error. ENDCLASS.
CLASS cx_shm_inconsistent DEFINITION INHERITING FROM cx_shm_attach_error. ENDCLASS.
CLASS cx_shm_read_lock_active DEFINITION INHERITING FROM cx_shm_attach_error. ENDCLASS.
CLASS cx_shm_change_lock_active DEFINITION INHERITING FROM cx_shm_attach_error. ENDCLASS.
CLASS cx_shm_version_limit_exceeded DEFINITION INHERITING FROM cx_shm_attach_error. ENDCLASS.
CLASS cx_shm_pending_lock_removed DEFINITION INHERITING FROM cx_shm_attach_error. ENDCLASS.
CLASS cx_shm_no_active_version DEFINITION INHERITING FROM cx_shm_attach_error.
  PUBLIC SECTION.
    CONSTANTS:
      neither_build_nor_load TYPE sotr_conc VALUE 'NEITHER_BUILD_NOR_LOAD',
      build_started TYPE sotr_conc VALUE 'BUILD_STARTED',
      build_not_finished TYPE sotr_conc VALUE 'BUILD_NOT_FINISHED',
      load_started TYPE sotr_conc VALUE 'LOAD_STARTED',
      load_not_finished TYPE sotr_conc VALUE 'LOAD_NOT_FINISHED'.
ENDCLASS.
CLASS cx_shm_exclusive_lock_active DEFINITION INHERITING FROM cx_shm_attach_error.
  PUBLIC SECTION.
    CONSTANTS:
      locked_by_active_changer TYPE sotr_conc VALUE 'LOCKED_BY_ACTIVE_CHANGER',
      locked_by_pending_changer TYPE sotr_conc VALUE 'LOCKED_BY_PENDING_CHANGER',
      waiting_for_db_commit TYPE sotr_conc VALUE 'WAITING_FOR_DB_COMMIT'.
ENDCLASS.
CLASS cx_shm_secondary_commit DEFINITION INHERITING FROM cx_shm_detach_error. ENDCLASS.
CLASS cx_shm_event_execution_failed DEFINITION INHERITING FROM cx_shm_detach_error. ENDCLASS.
CLASS cx_shm_completion_error DEFINITION INHERITING FROM cx_shm_detach_error. ENDCLASS.
CLASS cx_shm_root_object_initial DEFINITION INHERITING FROM cx_shm_completion_error. ENDCLASS.
CLASS cx_shm_external_reference DEFINITION INHERITING FROM cx_shm_completion_error. ENDCLASS.
CLASS cx_shm_external_type DEFINITION INHERITING FROM cx_shm_completion_error. ENDCLASS.
CLASS cx_shma_dynamic DEFINITION INHERITING FROM cx_dynamic_check. ENDCLASS.
CLASS cx_shma_not_configured DEFINITION INHERITING FROM cx_shma_dynamic. ENDCLASS.
CLASS cx_shma_inconsistent DEFINITION INHERITING FROM cx_shma_dynamic. ENDCLASS.

CLASS cl_abap_memory_area DEFINITION ABSTRACT.
  PUBLIC SECTION.
    CLASS-METHODS get_handle_by_oref
      IMPORTING oref TYPE REF TO object RETURNING VALUE(handle) TYPE REF TO cl_abap_memory_area.
    METHODS: is_shared RETURNING VALUE(shared) TYPE abap_bool, is_valid ABSTRACT RETURNING VALUE(valid) TYPE abap_bool.
  PROTECTED SECTION.
    DATA lock TYPE i.
ENDCLASS.

CLASS cl_imode_area DEFINITION FINAL CREATE PRIVATE INHERITING FROM cl_abap_memory_area.
  PUBLIC SECTION.
    CLASS-METHODS get_imode_handle RETURNING VALUE(handle) TYPE REF TO cl_imode_area.
    METHODS is_valid REDEFINITION.
ENDCLASS.

CLASS cl_abap_memory_area IMPLEMENTATION.
  METHOD get_handle_by_oref.
    handle = shm_handle_of( oref ).
    IF handle IS NOT BOUND.
      handle = cl_imode_area=>get_imode_handle( ).
    ENDIF.
  ENDMETHOD.

  METHOD is_shared.
    shared = xsdbool( lock <> 0 ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_imode_area IMPLEMENTATION.
  METHOD get_imode_handle.
    CREATE OBJECT handle.
    handle = shm_ordinary_handle( handle ).
  ENDMETHOD.

  METHOD is_valid.
    valid = abap_true.
  ENDMETHOD.
ENDCLASS.

CLASS cl_shm_area DEFINITION ABSTRACT INHERITING FROM cl_abap_memory_area.
  PUBLIC SECTION.
    CONSTANTS:
      default_instance TYPE shm_inst_name VALUE '$DEFAULT_INSTANCE$',
      all_clients TYPE shm_client VALUE '*',
      attach_mode_default TYPE shm_attach_mode VALUE 1,
      attach_mode_detach_reader TYPE shm_attach_mode VALUE 2,
      attach_mode_wait TYPE shm_attach_mode VALUE 3,
      affect_local_server TYPE shm_affect_server VALUE 1,
      affect_all_servers TYPE shm_affect_server VALUE 2,
      affect_all_servers_but_local TYPE shm_affect_server VALUE 3,
      invocation_mode_explicit TYPE shm_constr_invocation_mode VALUE 1,
      invocation_mode_auto_build TYPE shm_constr_invocation_mode VALUE 2,
      lock_kind_detached TYPE shm_lock_kind VALUE 0,
      lock_kind_read TYPE shm_lock_kind VALUE 1,
      lock_kind_write TYPE shm_lock_kind VALUE 2,
      lock_kind_update TYPE shm_lock_kind VALUE 3,
      lock_kind_completion_error TYPE shm_lock_kind VALUE 4,
      rc_done TYPE shm_rc VALUE 0,
      rc_nothing_to_be_done TYPE shm_rc VALUE 4,
      rc_instance_name_not_found TYPE shm_rc VALUE 8.
    DATA: inst_name TYPE shm_inst_name READ-ONLY, client TYPE shm_client READ-ONLY.
    CLASS-METHODS detach_all_areas RETURNING VALUE(rc) TYPE shm_rc.
    METHODS:
      detach, detach_commit, detach_rollback,
      get_lock_kind RETURNING VALUE(lock_kind) TYPE shm_lock_kind,
      is_valid REDEFINITION,
      get_root ABSTRACT RETURNING VALUE(root) TYPE REF TO object.
ENDCLASS.

CLASS cl_shm_area IMPLEMENTATION.
  METHOD detach_all_areas.
    rc = shm_detach_all( ).
  ENDMETHOD.

  METHOD detach.
    shm_detach( lock ).
  ENDMETHOD.

  METHOD detach_commit.
    shm_commit( lock ).
  ENDMETHOD.

  METHOD detach_rollback.
    shm_rollback( lock ).
  ENDMETHOD.

  METHOD get_lock_kind.
    lock_kind = shm_lock_kind( lock ).
  ENDMETHOD.

  METHOD is_valid.
    valid = xsdbool( shm_lock_kind( lock ) <> lock_kind_detached ).
  ENDMETHOD.
ENDCLASS.

INTERFACE if_shm_build_instance.
  CLASS-METHODS build
    IMPORTING inst_name TYPE shm_inst_name DEFAULT cl_shm_area=>default_instance
              invocation_mode TYPE shm_constr_invocation_mode DEFAULT cl_shm_area=>invocation_mode_explicit
    RAISING cx_shm_build_failed.
ENDINTERFACE.
