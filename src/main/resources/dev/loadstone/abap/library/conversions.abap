* Conversion exits. Where SAP asks the user's settings, dates are DD.MM.YYYY.

* Digits are padded with zeros to the length of the output; other text is only moved to the left.
FUNCTION conversion_exit_alpha_input IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike.
  DATA: width TYPE i, kind TYPE c LENGTH 1.
  DATA(text) = condense( val = input from = `` ).
  IF text IS INITIAL OR text CN '0123456789'.
    output = text.
    RETURN.
  ENDIF.
  DESCRIBE FIELD output TYPE kind.
  IF kind = 'g'.
    width = strlen( input ).
  ELSE.
    DESCRIBE FIELD output LENGTH width IN CHARACTER MODE.
  ENDIF.
  SHIFT text LEFT DELETING LEADING '0'.
  IF strlen( text ) > width.
    MESSAGE |CONVERSION_EXIT_ALPHA_INPUT: { input } does not fit into { width } characters| TYPE 'X'.
  ENDIF.
  output = repeat( val = '0' occ = width - strlen( text ) ) && text.
ENDFUNCTION.

FUNCTION conversion_exit_alpha_output IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike.
  DATA(text) = condense( val = input from = `` ).
  IF text CO '0123456789'.
    SHIFT text LEFT DELETING LEADING '0'.
    output = text.
  ELSE.
    output = input.
  ENDIF.
ENDFUNCTION.

* Material numbers as SAP delivers them: numeric ones have 18 digits.
FUNCTION conversion_exit_matn1_input IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike
    EXCEPTIONS length_error.
  DATA number TYPE n LENGTH 18.
  DATA(text) = condense( val = input from = `` ).
  IF text IS INITIAL OR text CN '0123456789'.
    output = text.
  ELSEIF strlen( text ) > 18.
    RAISE length_error.
  ELSE.
    number = text.
    output = number.
  ENDIF.
ENDFUNCTION.

FUNCTION conversion_exit_matn1_output IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike.
  CALL FUNCTION 'CONVERSION_EXIT_ALPHA_OUTPUT' EXPORTING input = input IMPORTING output = output.
ENDFUNCTION.

FUNCTION conversion_exit_peri6_output IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike.
  DATA period TYPE n LENGTH 6.
  period = input.
  output = COND string( WHEN period IS NOT INITIAL THEN |{ period+4(2) }.{ period(4) }| ).
ENDFUNCTION.

FUNCTION conversion_exit_peri7_output IMPORTING VALUE(input) TYPE string EXPORTING output TYPE clike.
  DATA period TYPE n LENGTH 7.
  period = input.
  output = COND string( WHEN period IS NOT INITIAL THEN |{ period+4(3) }.{ period(4) }| ).
ENDFUNCTION.

FUNCTION conversion_exit_pdate_output IMPORTING VALUE(input) TYPE d EXPORTING output TYPE clike.
  output = |{ input+6(2) }.{ input+4(2) }.{ input(4) }|.
ENDFUNCTION.

FUNCTION convert_date_to_external IMPORTING VALUE(date_internal) TYPE d DEFAULT sy-datum
    EXPORTING date_external TYPE clike EXCEPTIONS date_internal_is_invalid.
  CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = date_internal EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE date_internal_is_invalid.
  ENDIF.
  date_external = |{ date_internal+6(2) }.{ date_internal+4(2) }.{ date_internal(4) }|.
ENDFUNCTION.

FUNCTION convert_date_to_internal
    IMPORTING VALUE(date_external) TYPE string VALUE(accept_initial_date) TYPE abap_bool OPTIONAL
    EXPORTING date_internal TYPE any EXCEPTIONS date_external_is_invalid.
  DATA: day TYPE n LENGTH 2, month TYPE n LENGTH 2, year TYPE n LENGTH 4, date TYPE d.
  CONDENSE date_external.
  IF accept_initial_date IS INITIAL OR date_external CN '0.'.
    FIND REGEX '^(\d\d)(\d\d)(\d{4})$' IN date_external SUBMATCHES day month year.
    IF sy-subrc <> 0.
      FIND REGEX '^(\d\d?)\.(\d\d?)\.(\d{4})$' IN date_external SUBMATCHES day month year.
    ENDIF.
    date = year && month && day.
    CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = date EXCEPTIONS OTHERS = 1.
    IF sy-subrc <> 0.
      RAISE date_external_is_invalid.
    ENDIF.
  ENDIF.
  date_internal = date.
ENDFUNCTION.
