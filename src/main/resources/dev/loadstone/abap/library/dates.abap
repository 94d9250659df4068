* Days and weeks. Weeks are those of ISO 8601: they begin on Monday, and belong to the year of their Thursday.

FUNCTION date_check_plausibility IMPORTING VALUE(date) TYPE d EXCEPTIONS plausibility_check_failed.
* An invalid date has the day number 0, and so has the first valid one.
  IF date CN '0123456789' OR ( CONV i( date ) = 0 AND date <> '00010101' ).
    RAISE plausibility_check_failed.
  ENDIF.
ENDFUNCTION.

FUNCTION time_check_plausibility IMPORTING VALUE(time) TYPE t EXCEPTIONS plausibility_check_failed.
  IF time CN '0123456789' OR time(2) > '23' OR time+2(2) > '59' OR time+4(2) > '59'.
    RAISE plausibility_check_failed.
  ENDIF.
ENDFUNCTION.

* Monday is 1. Day number 0 was a Saturday.
FUNCTION date_compute_day IMPORTING VALUE(date) TYPE d EXPORTING day TYPE any.
  day = CONV numc1( ( date + 5 ) MOD 7 + 1 ).
ENDFUNCTION.

FUNCTION day_in_week IMPORTING VALUE(datum) TYPE d EXPORTING wotnr TYPE any.
  CALL FUNCTION 'DATE_COMPUTE_DAY' EXPORTING date = datum IMPORTING day = wotnr.
ENDFUNCTION.

FUNCTION date_get_week IMPORTING VALUE(date) TYPE d EXPORTING VALUE(week) TYPE numc6 EXCEPTIONS date_invalid.
  DATA: thursday TYPE d, new_year TYPE d.
  IF date CN '0123456789' OR CONV i( date ) = 0.
    RAISE date_invalid.
  ENDIF.
  thursday = date - ( date + 5 ) MOD 7 + 3.
  new_year = thursday(4) && '0101'.
  week = thursday(4) * 100 + ( thursday - new_year ) DIV 7 + 1.
ENDFUNCTION.

FUNCTION week_get_first_day IMPORTING VALUE(week) TYPE numc6 EXPORTING VALUE(date) TYPE d EXCEPTIONS week_invalid.
  DATA: in_first_week TYPE d, thursday TYPE d.
  in_first_week = week(4) && '0104'.
  thursday = in_first_week - ( in_first_week + 5 ) MOD 7 + 3 + ( week+4(2) - 1 ) * 7.
  IF week(4) = '0000' OR thursday(4) <> week(4).
    RAISE week_invalid.
  ENDIF.
  date = thursday - 3.
ENDFUNCTION.

FUNCTION get_week_info_based_on_date IMPORTING VALUE(date) TYPE d DEFAULT sy-datum
    EXPORTING VALUE(week) TYPE numc6 VALUE(monday) TYPE d VALUE(sunday) TYPE d.
  CALL FUNCTION 'DATE_GET_WEEK' EXPORTING date = date IMPORTING week = week.
  monday = date - ( date + 5 ) MOD 7.
  sunday = monday + 6.
ENDFUNCTION.

FUNCTION next_week IMPORTING VALUE(current_week) TYPE numc6
    EXPORTING VALUE(next_week) TYPE numc6 VALUE(monday) TYPE d VALUE(sunday) TYPE d.
  CALL FUNCTION 'WEEK_GET_FIRST_DAY' EXPORTING week = current_week IMPORTING date = monday.
  monday = monday + 7.
  sunday = monday + 6.
  CALL FUNCTION 'DATE_GET_WEEK' EXPORTING date = monday IMPORTING week = next_week.
ENDFUNCTION.

FUNCTION last_week IMPORTING VALUE(current_week) TYPE numc6
    EXPORTING VALUE(last_week) TYPE numc6 VALUE(monday) TYPE d VALUE(sunday) TYPE d.
  CALL FUNCTION 'WEEK_GET_FIRST_DAY' EXPORTING week = current_week IMPORTING date = monday.
  monday = monday - 7.
  sunday = monday + 6.
  CALL FUNCTION 'DATE_GET_WEEK' EXPORTING date = monday IMPORTING week = last_week.
ENDFUNCTION.
