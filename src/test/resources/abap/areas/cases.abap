*=== without an instance, a reader gets an exception with its text id
TRY.
    zcl_plain=>attach_for_read( ).
  CATCH cx_shm_attach_error INTO DATA(error).
    ASSERT error->textid = cx_shm_no_active_version=>neither_build_nor_load.
    WRITE error->get_text( ).
ENDTRY.
*> ZCL_PLAIN has no active version
*=== instances have names
PERFORM put USING 'A' 1.
PERFORM put USING 'B' 2.
DATA(a) = zcl_plain=>attach_for_read( 'A' ).
DATA(b) = zcl_plain=>attach_for_read( inst_name = 'B' ).
WRITE |{ a->root->n } { b->root->n } { b->inst_name } { zcl_plain=>area_name } { lines( zcl_plain=>get_instance_infos( ) ) }|.
ASSERT CAST zcl_root( a->get_root( ) ) = a->root.
*> 1 2 B ZCL_PLAIN 2
*=== a reader keeps its version when a newer one is committed
PERFORM put USING 'A' 1.
DATA(old) = zcl_plain=>attach_for_read( 'A' ).
PERFORM put USING 'A' 2.
WRITE / old->root->n.
old->detach( ).
WRITE / zcl_plain=>attach_for_read( 'A' )->root->n.
*> 1
*> 2
*=== an update begins with a copy, whose references stay within it
DATA root TYPE REF TO zcl_root.
DATA(handle) = zcl_plain=>attach_for_write( ).
CREATE OBJECT root AREA HANDLE handle.
CREATE OBJECT root->next AREA HANDLE handle.
root->next->next = root.
root->fill( 3 ).
root->first = REF #( root->plain[ 1 ] ).
root->number = REF #( root->next->n ).
handle->set_root( root ).
handle->detach_commit( ).
handle = zcl_plain=>attach_for_update( ).
ASSERT handle->get_lock_kind( ) = cl_shm_area=>lock_kind_update.
handle->root->first->v = 99.
handle->root->number->* = 5.
DELETE handle->root->hashed WHERE k = 2.
handle->detach_commit( ).
DATA(new) = zcl_plain=>attach_for_read( )->root.
ASSERT new->next->next = new AND new <> root.
WRITE / |{ new->plain[ 1 ]-v } { new->next->n } { lines( new->hashed ) } { new->hashed[ k = 3 ]-v }|.
WRITE / |{ root->plain[ 1 ]-v } { root->next->n } { lines( root->hashed ) }|.
*> 99 5 2 8
*> 7 0 3
*=== a rollback leaves the active version
PERFORM put USING 'A' 1.
DATA(handle) = zcl_plain=>attach_for_update( 'A' ).
handle->root->n = 2.
handle->detach_rollback( ).
WRITE |{ zcl_plain=>attach_for_read( 'A' )->root->n } [{ handle->is_valid( ) }]|.
*> 1 []
*=== invalidating lets readers go on, and freeing detaches them
PERFORM put USING 'A' 1.
PERFORM put USING 'B' 2.
DATA(a) = zcl_plain=>attach_for_read( 'A' ).
DATA(b) = zcl_plain=>attach_for_read( 'B' ).
ASSERT zcl_plain=>invalidate_instance( 'A' ) = cl_shm_area=>rc_done AND a->is_valid( ) = abap_true.
ASSERT zcl_plain=>invalidate_instance( 'A' ) = cl_shm_area=>rc_nothing_to_be_done.
a->detach( ).
ASSERT zcl_plain=>free_area( ) = cl_shm_area=>rc_done AND b->is_valid( ) = abap_false.
zcl_plain=>attach_for_read( 'B' ).
*! ZCL_PLAIN (B) has no active version
*! CX_SHM_NO_ACTIVE_VERSION
*=== one reader cannot attach twice
zcl_built=>attach_for_read( ).
TRY.
    zcl_built=>attach_for_read( ).
  CATCH cx_shm_read_lock_active.
    WRITE / zcl_built=>detach_area( ).
ENDTRY.
zcl_built=>attach_for_read( ).
WRITE / cl_shm_area=>detach_all_areas( ).
WRITE / cl_shm_area=>detach_all_areas( ).
*> 0
*> 0
*> 4
*=== there is one change at a time
zcl_plain=>attach_for_write( 'A' ).
zcl_plain=>attach_for_write( 'B' ).
*! CX_SHM_CHANGE_LOCK_ACTIVE
*=== an update needs an instance
zcl_plain=>attach_for_update( ).
*! CX_SHM_NO_ACTIVE_VERSION
*=== a wait time needs its mode
zcl_plain=>attach_for_write( attach_mode = cl_shm_area=>attach_mode_wait wait_time = 5 )->detach_rollback( ).
zcl_plain=>attach_for_write( wait_time = 5 ).
*! CX_SHM_PARAMETER_ERROR
*=== a commit needs a root, and is not tried twice
DATA(handle) = zcl_plain=>attach_for_write( ).
TRY.
    handle->detach_commit( ).
  CATCH cx_shm_root_object_initial.
    handle->detach_commit( ).
ENDTRY.
*! CX_SHM_SECONDARY_COMMIT
*=== a root is an object
DATA root TYPE REF TO zcl_root.
zcl_plain=>attach_for_write( )->set_root( root ).
*! CX_SHM_INITIAL_REFERENCE
*=== an instance cannot refer to an object outside it
DATA root TYPE REF TO zcl_root.
DATA(handle) = zcl_plain=>attach_for_write( ).
CREATE OBJECT root AREA HANDLE handle.
root->any = NEW zcl_ordinary( ).
handle->set_root( root ).
handle->detach_commit( ).
*! an object of ZCL_ORDINARY
*! CX_SHM_EXTERNAL_REFERENCE
*=== nor to a variable, which stays free after the rollback
DATA: root TYPE REF TO zcl_root, mine TYPE i.
DATA(handle) = zcl_plain=>attach_for_write( ).
CREATE OBJECT root AREA HANDLE handle.
root->number = REF #( mine ).
handle->set_root( root ).
TRY.
    handle->detach_commit( ).
  CATCH cx_shm_external_reference.
    handle->detach_rollback( ).
    mine = 3.
    WRITE mine.
ENDTRY.
*> 3
*=== a reader's handle creates nothing
DATA root TYPE REF TO zcl_root.
DATA(handle) = zcl_built=>attach_for_read( ).
CREATE OBJECT root AREA HANDLE handle.
*! CX_SHM_WRONG_HANDLE
*=== a writer does not end with DETACH
zcl_plain=>attach_for_write( )->detach( ).
*! CX_SHM_WRONG_HANDLE
*=== a handle is detached once
DATA(handle) = zcl_built=>attach_for_read( ).
handle->detach( ).
handle->detach( ).
*! CX_SHM_ALREADY_DETACHED
*=== only some classes have objects in an area
DATA object TYPE REF TO zcl_ordinary.
DATA(handle) = zcl_plain=>attach_for_write( ).
CREATE OBJECT object AREA HANDLE handle.
*! ZCL_ORDINARY is not SHARED MEMORY ENABLED
*=== AREA HANDLE takes a handle
DATA: root TYPE REF TO zcl_root, other TYPE REF TO zcl_ordinary.
CREATE OBJECT root AREA HANDLE other.
*! the handle of an area
*=== the root of a handle is read-only
DATA(handle) = zcl_built=>attach_for_read( ).
CLEAR handle->root.
*! READ-ONLY
*=== a builder gets the instance's name, and none of its reader's data
zcl_root=>setting = 5.
DATA(root) = zcl_built=>attach_for_read( 'ASKS' )->root.
WRITE |{ root->text } { root->n }|.
*> ASKS 0
*=== BUILD replaces what a routine has written
DATA(handle) = zcl_built=>attach_for_update( ).
handle->root->n = 8.
handle->detach_commit( ).
handle = zcl_built=>attach_for_read( ).
WRITE / handle->root->n.
handle->detach( ).
zcl_built=>build( ).
WRITE / zcl_built=>attach_for_read( )->root->n.
*> 8
*> 0
*=== BUILD needs a builder
zcl_plain=>build( ).
*! CX_SHMA_NOT_CONFIGURED
*=== no reader can catch a builder's failure
TRY.
    zcl_built=>attach_for_read( 'FAILS' ).
  CATCH cx_root.
ENDTRY.
*! The builder of ZCL_BUILT (FAILS) has failed
*! CX_SHM_BUILD_FAILED
*! library.ROOTS
*=== a builder must commit
zcl_built=>attach_for_read( 'NOTHING' ).
*! has ended without committing
*=== builders cannot need each other
zcl_built=>attach_for_read( 'PING' ).
*! wait for each other
*=== a builder cannot rest on what routines write
zcl_built=>attach_for_read( 'UNSURE' ).
*! cannot read the area ZCL_PLAIN
*=== a constructor finds the area of its object, and a reader its own handle
CLASS lcl_nest DEFINITION INHERITING FROM zcl_root SHARED MEMORY ENABLED.
  PUBLIC SECTION. METHODS constructor.
ENDCLASS.
CLASS lcl_nest IMPLEMENTATION.
  METHOD constructor.
    super->constructor( ).
    DATA(home) = cl_abap_memory_area=>get_handle_by_oref( me ).
    CREATE OBJECT next AREA HANDLE home.
    next->text = |[{ home->is_shared( ) }]|.
  ENDMETHOD.
ENDCLASS.
DATA root TYPE REF TO zcl_root.
DATA(handle) = zcl_plain=>attach_for_write( ).
CREATE OBJECT root AREA HANDLE handle TYPE lcl_nest.
handle->set_root( root ).
handle->detach_commit( ).
handle = zcl_plain=>attach_for_read( ).
ASSERT cl_abap_memory_area=>get_handle_by_oref( handle->root->next ) = handle.
DATA(outside) = NEW lcl_nest( ).
ASSERT cl_abap_memory_area=>get_handle_by_oref( outside ) = cl_imode_area=>get_imode_handle( ).
WRITE |{ handle->root->next->text } { outside->next->text }|.
*> [X] []
*=== a reader that waits for the automatic build finds it done
TRY.
    DATA(handle) = zcl_built=>attach_for_read( client = sy-mandt ).
  CATCH cx_shm_no_active_version.
    WAIT UP TO 1000 SECONDS.
    handle = zcl_built=>attach_for_read( ).
ENDTRY.
WRITE lines( handle->root->plain ).
*> 40
*=== WAIT sets sy-subrc
sy-subrc = 4.
WAIT UP TO 0 SECONDS.
WRITE sy-subrc.
*> 0
*=== WAIT takes no negative time
WAIT UP TO -1 SECONDS.
*! negative time
*=== a WAIT beyond the time limit fails at once
WAIT UP TO '1E300' SECONDS.
*! WAIT would outlast
*=== there is one client
PERFORM put USING 'A' 1.
zcl_plain=>propagate_area( client = cl_shm_area=>all_clients ).
ASSERT zcl_plain=>free_instance( 'A' ) = cl_shm_area=>rc_instance_name_not_found.
zcl_built=>attach_for_read( client = '200' ).
*! CX_SHM_PARAMETER_ERROR
*=== an area is named at run time
DATA: handle TYPE REF TO cl_shm_area, name TYPE string VALUE `ZCL_BUILT`, built TYPE REF TO zcl_built.
CALL METHOD (name)=>attach_for_read RECEIVING handle = built.
handle = built.
WRITE lines( CAST zcl_root( handle->get_root( ) )->plain ).
*> 40
*=== an area can be in a namespace
/lst/cl_area=>attach_for_read( ).
*! /LST/CL_AREA has no active version
*=== an area, its root and its data are chosen by name
DATA: handle TYPE REF TO zcl_plain, root TYPE REF TO zcl_root, area TYPE string VALUE `ZCL_PLAIN`.
DATA: class TYPE string VALUE `ZCL_ROOT`, method TYPE string VALUE `ATTACH_FOR_WRITE`, type TYPE string VALUE `ZCL_ROOT=>ROW`.
CALL METHOD (area)=>(method) RECEIVING handle = handle.
CREATE OBJECT root AREA HANDLE handle TYPE (class).
TRY.
    CREATE OBJECT root->any AREA HANDLE handle TYPE ('ZCL_ORDINARY').
  CATCH cx_sy_create_object_error.
    WRITE / 'not enabled'.
ENDTRY.
CREATE DATA root->first AREA HANDLE handle TYPE (type).
DATA(number) = cl_abap_elemdescr=>get_i( ).
CREATE DATA root->number AREA HANDLE handle TYPE HANDLE number.
root->first->v = 4.
root->number->* = 5.
handle->set_root( root ).
handle->detach_commit( ).
CALL METHOD (area)=>attach_for_read RECEIVING handle = handle.
WRITE / |{ handle->root->first->v } { handle->root->number->* }|.
*> not enabled
*> 4 5
*=== a name may mean any class, method or function module that is built in
DATA: object TYPE REF TO object, name TYPE string VALUE `NONE`, given TYPE abap_parmbind_tab, passed TYPE abap_func_parmbind_tab.
ASSIGN (name)=>(name) TO FIELD-SYMBOL(<value>).
WRITE sy-subrc.
TRY. CREATE OBJECT object TYPE (name) PARAMETER-TABLE given. CATCH cx_sy_create_object_error. WRITE 'a'. ENDTRY.
TRY. CALL METHOD (name)=>(name) PARAMETER-TABLE given. CATCH cx_sy_dyn_call_illegal_class. WRITE 'b'. ENDTRY.
TRY. CALL METHOD object->(name) PARAMETER-TABLE given. CATCH cx_sy_ref_is_initial. WRITE 'c'. ENDTRY.
TRY. CALL FUNCTION name PARAMETER-TABLE passed. CATCH cx_sy_dyn_call_illegal_func. WRITE 'd'. ENDTRY.
*> 4  a b c d
*=== a reader writes the instance that it misses, and tries again
TRY.
    WRITE zcl_plain=>attach_for_read( 'A' )->root->n.
  CATCH cx_shm_no_active_version.
    PERFORM put USING 'A' 7.
    RETRY.
ENDTRY.
*> 7
*=== RETRY leaves sy-index and the jumps of the loop around it alone
DATA: divisor TYPE i, text TYPE string.
DO 9 TIMES.
  divisor = 0.
  TRY.
      TRY.
          text = |{ text }{ sy-index / divisor }|.
          CHECK sy-index <> 2.
          IF sy-index = 4. EXIT. ENDIF.
        CATCH cx_sy_zerodivide.
          TRY.
              divisor = 1.
              RETRY.
            CATCH cx_sy_conversion_error.
          ENDTRY.
      ENDTRY.
      text = text && `a`.
    CATCH cx_sy_conversion_error.
      RETRY.
  ENDTRY.
  text = text && `b`.
ENDDO.
WRITE text.
*> 1ab23ab4
*=== RETRY needs a CATCH
TRY.
    RETRY.
  CATCH cx_root.
ENDTRY.
*! only inside a CATCH
*=== RETRY does not leave a loop
TRY.
  CATCH cx_root.
    DO. RETRY. ENDDO.
ENDTRY.
*! RETRY inside a loop
