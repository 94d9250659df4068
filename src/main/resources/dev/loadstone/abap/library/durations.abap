* The time between two dates or moments.

FUNCTION swi_duration_determine
    IMPORTING VALUE(start_date) TYPE d VALUE(end_date) TYPE d VALUE(start_time) TYPE t VALUE(end_time) TYPE t
    EXPORTING VALUE(duration) TYPE i.
  duration = ( end_date - start_date ) * 86400 + ( end_time - start_time ).
ENDFUNCTION.

* Whole days and the remaining hours, both without a sign. EARLIEST is 1 or 2 for the earlier moment, 0 for neither.
FUNCTION sd_datetime_difference
    IMPORTING VALUE(date1) TYPE d VALUE(time1) TYPE t VALUE(date2) TYPE d VALUE(time2) TYPE t
    EXPORTING datediff TYPE any timediff TYPE any earliest TYPE any
    EXCEPTIONS invalid_datetime.
  DATA seconds TYPE p LENGTH 8.
  DO 2 TIMES.
    DATA(date) = COND d( WHEN sy-index = 1 THEN date1 ELSE date2 ).
    DATA(time) = COND t( WHEN sy-index = 1 THEN time1 ELSE time2 ).
    CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = date EXCEPTIONS OTHERS = 1.
    IF sy-subrc = 0 AND time <> '240000'.
      CALL FUNCTION 'TIME_CHECK_PLAUSIBILITY' EXPORTING time = time EXCEPTIONS OTHERS = 1.
    ENDIF.
    IF sy-subrc <> 0.
      RAISE invalid_datetime.
    ENDIF.
  ENDDO.
  seconds = ( date2 - date1 ) * 86400 + ( time2(2) - time1(2) ) * 3600 + ( time2+2(2) - time1+2(2) ) * 60
    + time2+4(2) - time1+4(2).
  earliest = COND char1( WHEN seconds > 0 THEN '1' WHEN seconds < 0 THEN '2' ELSE '0' ).
  datediff = CONV i( abs( seconds ) DIV 86400 ).
  timediff = CONV decfloat34( abs( seconds ) MOD 86400 / 3600 ).
ENDFUNCTION.

FUNCTION /sdf/cmo_datetime_difference
    IMPORTING VALUE(date1) TYPE d OPTIONAL VALUE(time1) TYPE t OPTIONAL
              VALUE(date2) TYPE d OPTIONAL VALUE(time2) TYPE t OPTIONAL
    EXPORTING datediff TYPE any timediff TYPE any earliest TYPE any
    EXCEPTIONS invalid_datetime.
  CALL FUNCTION 'SD_DATETIME_DIFFERENCE' EXPORTING date1 = date1 time1 = time1 date2 = date2 time2 = time2
    IMPORTING datediff = datediff timediff = timediff earliest = earliest EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE invalid_datetime.
  ENDIF.
ENDFUNCTION.

* Each result is the whole span, in which a month or year that has begun counts unless I_FLG_ROUND_UP is blank.
* With I_FLG_SEPARATE, the three results add up to the span.
FUNCTION fima_days_and_months_and_years
    IMPORTING VALUE(i_date_from) TYPE d VALUE(i_key_day_from) TYPE numc2 OPTIONAL
              VALUE(i_date_to) TYPE d VALUE(i_key_day_to) TYPE numc2 OPTIONAL
              VALUE(i_flg_separate) TYPE char1 OPTIONAL VALUE(i_flg_round_up) TYPE char1 DEFAULT 'X'
    EXPORTING VALUE(e_days) TYPE i VALUE(e_months) TYPE i VALUE(e_years) TYPE i.
  DATA reached TYPE d.
  IF i_key_day_from IS NOT INITIAL OR i_key_day_to IS NOT INITIAL.
    MESSAGE `FIMA_DAYS_AND_MONTHS_AND_YEARS is not supported with key days` TYPE 'X'.
  ELSEIF i_date_from IS INITIAL OR i_date_to < i_date_from.
    MESSAGE |FIMA_DAYS_AND_MONTHS_AND_YEARS: SAP's result from { i_date_from } to { i_date_to } is not known. | &
      |The first date must be set, and must not be the later one| TYPE 'X'.
  ENDIF.
  e_months = ( i_date_to(4) - i_date_from(4) ) * 12 + i_date_to+4(2) - i_date_from+4(2).
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = e_months olddate = i_date_from IMPORTING newdate = reached.
  IF reached > i_date_to.
    e_months = e_months - 1.
    CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = e_months olddate = i_date_from IMPORTING newdate = reached.
  ENDIF.
  e_days = i_date_to - i_date_from.
  e_years = e_months DIV 12.
  IF i_flg_separate IS NOT INITIAL.
    e_months = e_months MOD 12.
    e_days = i_date_to - reached.
  ELSEIF i_flg_round_up IS NOT INITIAL.
    e_months = e_months + sign( i_date_to - reached ).
    e_years = ( e_months + 11 ) DIV 12.
  ENDIF.
ENDFUNCTION.
