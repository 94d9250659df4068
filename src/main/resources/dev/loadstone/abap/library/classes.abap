CLASS cl_abap_tstmp DEFINITION.
  PUBLIC SECTION.
    CLASS-METHODS:
      add IMPORTING VALUE(tstmp) TYPE timestampl VALUE(secs) TYPE decfloat34 RETURNING VALUE(r_tstmp) TYPE timestampl,
      subtractsecs IMPORTING VALUE(tstmp) TYPE timestampl VALUE(secs) TYPE decfloat34
        RETURNING VALUE(r_tstmp) TYPE timestampl,
      subtract IMPORTING VALUE(tstmp1) TYPE timestampl VALUE(tstmp2) TYPE timestampl RETURNING VALUE(r_secs) TYPE i.
  PRIVATE SECTION.
    CLASS-METHODS seconds IMPORTING VALUE(tstmp) TYPE timestampl RETURNING VALUE(result) TYPE decfloat34.
ENDCLASS.

CLASS cl_abap_tstmp IMPLEMENTATION.
  METHOD seconds.
    DATA: digits TYPE n LENGTH 14, date TYPE d, time TYPE t.
    digits = trunc( tstmp ).
    date = digits(8).
    time = digits+8(6).
    result = date * 86400 + time + frac( tstmp ).
  ENDMETHOD.

  METHOD add.
    DATA: date TYPE d, time TYPE t, digits TYPE n LENGTH 14.
    DATA(total) = seconds( tstmp ) + secs.
    date = total DIV 86400.
    time = trunc( total ) MOD 86400.
    digits = date && time.
    r_tstmp = digits + frac( total ).
  ENDMETHOD.

  METHOD subtractsecs.
    r_tstmp = add( tstmp = tstmp secs = 0 - secs ).
  ENDMETHOD.

  METHOD subtract.
    r_secs = seconds( tstmp1 ) - seconds( tstmp2 ).
  ENDMETHOD.
ENDCLASS.

CLASS cl_abap_dyn_prg DEFINITION.
  PUBLIC SECTION.
    CLASS-METHODS:
      escape_quotes IMPORTING val TYPE csequence RETURNING VALUE(out) TYPE string,
      escape_quotes_str IMPORTING val TYPE csequence RETURNING VALUE(out) TYPE string,
      quote IMPORTING val TYPE csequence RETURNING VALUE(out) TYPE string,
      quote_str IMPORTING val TYPE csequence RETURNING VALUE(out) TYPE string.
ENDCLASS.

CLASS cl_abap_dyn_prg IMPLEMENTATION.
  METHOD escape_quotes.
    out = replace( val = val sub = `'` with = `''` occ = 0 ).
  ENDMETHOD.

  METHOD escape_quotes_str.
    out = replace( val = val sub = '`' with = '``' occ = 0 ).
  ENDMETHOD.

  METHOD quote.
    out = |'{ escape_quotes( val ) }'|.
  ENDMETHOD.

  METHOD quote_str.
    out = |`{ escape_quotes_str( val ) }`|.
  ENDMETHOD.
ENDCLASS.
