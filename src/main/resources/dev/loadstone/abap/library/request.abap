* The request as an object, for code that passes p_r_request on. A call on that name itself needs no class.

INTERFACE if_rsbk_request_admintab_view.
  METHODS:
    get_requid RETURNING VALUE(r_requid) TYPE i,
    get_requid30 RETURNING VALUE(r_requid30) TYPE rsrequest,
    get_dtp RETURNING VALUE(r_dtp) TYPE rsbkdtpnm,
    get_src RETURNING VALUE(r_src) TYPE char45,
    get_tgt RETURNING VALUE(r_tgt) TYPE char45,
    get_updmode RETURNING VALUE(r_updmode) TYPE char1,
    get_uname RETURNING VALUE(r_uname) TYPE syuname,
    get_tstmp_start RETURNING VALUE(r_tstmp_start) TYPE timestamp,
    get_logsys RETURNING VALUE(r_logsys) TYPE logsys,
    get_th_range IMPORTING i_for_ui TYPE rs_bool OPTIONAL RETURNING VALUE(r_th_range) TYPE rsbk_th_range.
ENDINTERFACE.

CLASS %request DEFINITION FINAL.
  PUBLIC SECTION.
    INTERFACES if_rsbk_request_admintab_view.
ENDCLASS.

CLASS %request IMPLEMENTATION.
  METHOD if_rsbk_request_admintab_view~get_requid.
    r_requid = p_r_request->get_requid( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_requid30.
    r_requid30 = p_r_request->get_requid30( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_dtp.
    r_dtp = p_r_request->get_dtp( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_src.
    r_src = p_r_request->get_src( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_tgt.
    r_tgt = p_r_request->get_tgt( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_updmode.
    r_updmode = p_r_request->get_updmode( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_uname.
    r_uname = p_r_request->get_uname( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_tstmp_start.
    r_tstmp_start = p_r_request->get_tstmp_start( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_logsys.
    r_logsys = p_r_request->get_logsys( ).
  ENDMETHOD.

  METHOD if_rsbk_request_admintab_view~get_th_range.
    r_th_range = p_r_request->get_th_range( ).
  ENDMETHOD.
ENDCLASS.

* Code catches these around calls on the request.
CLASS cx_rs_not_found DEFINITION INHERITING FROM cx_rs_error.
ENDCLASS.

CLASS cx_rs_step_failed DEFINITION INHERITING FROM cx_rs_error.
ENDCLASS.

* The BAdI for a source's exit. BadiClass calls it.
INTERFACE if_ex_rsu5_sapi_badi.
  METHODS:
    data_transform
      IMPORTING VALUE(i_datasource) TYPE rsaot_oltpsource VALUE(i_updmode) TYPE rsupdmode
                VALUE(i_t_select) TYPE sbiwa_t_select VALUE(i_t_fields) TYPE sbiwa_t_fields
      CHANGING c_t_data TYPE STANDARD TABLE c_t_messages TYPE rsu5_t_messages OPTIONAL
      EXCEPTIONS rsap_badi_exit_error,
    hier_transform.
ENDINTERFACE.
