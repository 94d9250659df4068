* Fiscal periods. There is no table T009, so only the variants that follow the calendar year are known: K0 to K4.

FUNCTION date_to_period_convert
    IMPORTING VALUE(i_date) TYPE d VALUE(i_monmit) TYPE numc2 OPTIONAL VALUE(i_periv) TYPE char2
    EXPORTING VALUE(e_buper) TYPE numc3 VALUE(e_gjahr) TYPE numc4
    EXCEPTIONS input_false t009_notfound t009b_notfound.
  IF i_periv IS NOT INITIAL AND i_periv NOT BETWEEN 'K0' AND 'K4'.
*   SAP would know the variant, so a caller's handling of T009_NOTFOUND would store what SAP never does.
    MESSAGE |The fiscal year variant { i_periv } is unknown: only K0 to K4 are built in. | &
      |Define the function module that the routine calls in a library| TYPE 'X'.
  ENDIF.
  CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = i_date EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE input_false.
  ENDIF.
  e_gjahr = i_date(4).
  e_buper = i_date+4(2).
ENDFUNCTION.

* The special periods 13 to 16 lie in December.
FUNCTION first_day_in_period_get
    IMPORTING VALUE(i_gjahr) TYPE numc4 VALUE(i_monmit) TYPE numc2 OPTIONAL VALUE(i_periv) TYPE char2
              VALUE(i_poper) TYPE numc3
    EXPORTING VALUE(e_date) TYPE d
    EXCEPTIONS input_false t009_notfound t009b_notfound.
  DATA day TYPE d.
  IF i_poper NOT BETWEEN 1 AND 16 OR i_gjahr IS INITIAL.
    RAISE input_false.
  ENDIF.
  day = i_gjahr && COND numc2( WHEN i_poper > 12 THEN '12' ELSE i_poper ) && '01'.
  CALL FUNCTION 'DATE_TO_PERIOD_CONVERT' EXPORTING i_date = day i_periv = i_periv EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE input_false.
  ENDIF.
  e_date = day.
ENDFUNCTION.

FUNCTION last_day_in_period_get
    IMPORTING VALUE(i_gjahr) TYPE numc4 VALUE(i_monmit) TYPE numc2 OPTIONAL VALUE(i_periv) TYPE char2
              VALUE(i_poper) TYPE numc3
    EXPORTING VALUE(e_date) TYPE d
    EXCEPTIONS input_false t009_notfound t009b_notfound.
  CALL FUNCTION 'FIRST_DAY_IN_PERIOD_GET' EXPORTING i_gjahr = i_gjahr i_periv = i_periv i_poper = i_poper
    IMPORTING e_date = e_date EXCEPTIONS input_false = 1.
  IF sy-subrc <> 0.
    RAISE input_false.
  ENDIF.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = e_date IMPORTING last_day_of_month = e_date.
ENDFUNCTION.

FUNCTION first_and_last_day_in_year_get IMPORTING VALUE(i_gjahr) TYPE numc4 VALUE(i_periv) TYPE char2
    EXPORTING VALUE(e_first_day) TYPE d VALUE(e_last_day) TYPE d
    EXCEPTIONS input_false t009_notfound t009b_notfound.
  CALL FUNCTION 'FIRST_DAY_IN_PERIOD_GET' EXPORTING i_gjahr = i_gjahr i_periv = i_periv i_poper = '001'
    IMPORTING e_date = e_first_day EXCEPTIONS input_false = 1.
  IF sy-subrc <> 0.
    RAISE input_false.
  ENDIF.
  e_last_day = i_gjahr && '1231'.
ENDFUNCTION.
