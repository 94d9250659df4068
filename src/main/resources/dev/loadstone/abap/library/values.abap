* Text and numbers.

FUNCTION numeric_check IMPORTING VALUE(string_in) TYPE string EXPORTING string_out TYPE clike VALUE(htype) TYPE char4.
  DATA(text) = condense( val = string_in from = `` ).
  IF text IS NOT INITIAL AND text CO '0123456789'.
    htype = 'NUMC'.
    IF string_out IS SUPPLIED.
      CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = text IMPORTING output = string_out.
    ENDIF.
  ELSE.
    htype = 'CHAR'.
    string_out = string_in.
  ENDIF.
ENDFUNCTION.

FUNCTION string_reverse IMPORTING VALUE(string) TYPE string VALUE(lang) TYPE char1 OPTIONAL
    EXPORTING rstring TYPE clike EXCEPTIONS too_small.
  rstring = reverse( string ).
ENDFUNCTION.

FUNCTION string_length IMPORTING VALUE(string) TYPE string EXPORTING VALUE(length) TYPE i.
  length = strlen( string ).
ENDFUNCTION.

FUNCTION term_translate_to_upper_case IMPORTING VALUE(langu) TYPE char1 OPTIONAL VALUE(text) TYPE string
    EXPORTING text_uc TYPE clike EXCEPTIONS no_locale_available.
  text_uc = to_upper( text ).
ENDFUNCTION.

FUNCTION cloi_put_sign_in_front CHANGING value TYPE clike.
  DATA(text) = condense( value ).
  IF text CP '*-'.
    text = '-' && substring( val = text len = strlen( text ) - 1 ).
  ENDIF.
  value = text.
ENDFUNCTION.

* SIGN is + for up, - for down and X for commercial rounding. Blank leaves the value to the output's decimals.
FUNCTION round IMPORTING VALUE(decimals) TYPE i DEFAULT 0 VALUE(input) TYPE decfloat34 VALUE(sign) TYPE char1 OPTIONAL
    EXPORTING output TYPE any EXCEPTIONS input_invalid overflow type_invalid.
  TRY.
      CASE sign.
        WHEN '+'. output = round( val = input dec = decimals mode = cl_abap_math=>round_ceiling ).
        WHEN '-'. output = round( val = input dec = decimals mode = cl_abap_math=>round_floor ).
        WHEN 'X'. output = round( val = input dec = decimals ).
        WHEN space. output = input.
        WHEN OTHERS. RAISE input_invalid.
      ENDCASE.
    CATCH cx_sy_conversion_overflow cx_sy_arithmetic_overflow.
      RAISE overflow.
  ENDTRY.
ENDFUNCTION.
