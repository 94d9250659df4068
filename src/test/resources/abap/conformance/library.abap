*=== alpha conversion pads digits to the output's length
DATA: c TYPE c LENGTH 8, short TYPE c LENGTH 4 VALUE '42'.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = short IMPORTING output = c. ASSERT c = '00000042'.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_OUTPUT' EXPORTING input = c IMPORTING output = c. ASSERT c = '42'.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = '4A' IMPORTING output = c. ASSERT c = '4A'.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = space IMPORTING output = c. ASSERT c IS INITIAL.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = 17 IMPORTING output = c. ASSERT c = '00000017'.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_OUTPUT' EXPORTING input = '007X' IMPORTING output = c. ASSERT c = '007X'.
DATA material TYPE c LENGTH 18.
CALL FUNCTION 'CONVERSION_EXIT_MATN1_INPUT' EXPORTING input = '5' IMPORTING output = material.
ASSERT material = '000000000000000005'.
CALL FUNCTION 'CONVERSION_EXIT_MATN1_OUTPUT' EXPORTING input = material IMPORTING output = c. ASSERT c = '5'.

*=== alpha conversion does not cut a number
DATA c TYPE c LENGTH 2.
CALL FUNCTION 'CONVERSION_EXIT_ALPHA_INPUT' EXPORTING input = '123' IMPORTING output = c.
*! does not fit

*=== plausibility of dates and times
CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = '20240229' EXCEPTIONS plausibility_check_failed = 1.
ASSERT sy-subrc = 0.
CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = '20230229' EXCEPTIONS plausibility_check_failed = 1.
ASSERT sy-subrc = 1.
CALL FUNCTION 'DATE_CHECK_PLAUSIBILITY' EXPORTING date = '00000000' EXCEPTIONS OTHERS = 2. ASSERT sy-subrc = 2.
CALL FUNCTION 'TIME_CHECK_PLAUSIBILITY' EXPORTING time = '126000' EXCEPTIONS OTHERS = 2. ASSERT sy-subrc = 2.

*=== weeks follow ISO 8601
DATA: week TYPE scal-week, day TYPE d, weekday TYPE scal-indicator.
CALL FUNCTION 'DATE_GET_WEEK' EXPORTING date = '20210101' IMPORTING week = week. ASSERT week = '202053'.
CALL FUNCTION 'WEEK_GET_FIRST_DAY' EXPORTING week = week IMPORTING date = day. ASSERT day = '20201228'.
CALL FUNCTION 'DATE_GET_WEEK' EXPORTING date = '20241230' IMPORTING week = week. ASSERT week = '202501'.
CALL FUNCTION 'LAST_WEEK' EXPORTING current_week = week IMPORTING last_week = week. ASSERT week = '202452'.
CALL FUNCTION 'NEXT_WEEK' EXPORTING current_week = week IMPORTING sunday = day. ASSERT day = '20250105'.
CALL FUNCTION 'DATE_COMPUTE_DAY' EXPORTING date = day IMPORTING day = weekday. ASSERT weekday = '7'.
CALL FUNCTION 'GET_WEEK_INFO_BASED_ON_DATE' EXPORTING date = day IMPORTING monday = day. ASSERT day = '20241230'.
CALL FUNCTION 'WEEK_GET_FIRST_DAY' EXPORTING week = '202153' EXCEPTIONS week_invalid = 1. ASSERT sy-subrc = 1.

*=== months
DATA day TYPE d.
CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = '20240210' IMPORTING last_day_of_month = day.
ASSERT day = '20240229'.
CALL FUNCTION 'LAST_DAY_OF_MONTHS' EXPORTING day_in = '99991201' IMPORTING last_day_of_month = day.
ASSERT day = '99991231'.
CALL FUNCTION 'RE_ADD_MONTH_TO_DATE' EXPORTING months = -13 olddate = '20240331' IMPORTING newdate = day.
ASSERT day = '20230228'.
CALL FUNCTION 'RP_CALC_DATE_IN_INTERVAL' EXPORTING date = '20240115' days = 20 months = '02' signum = '-' years = 1
  IMPORTING calc_date = day.
ASSERT day = '20221026'.
CALL FUNCTION 'RP_CALC_DATE_IN_INTERVAL' EXPORTING date = '20230131' days = 0 months = 1 years = 0
  IMPORTING calc_date = day.
ASSERT day = '20230301'.

*=== fiscal periods of the calendar year
DATA: period TYPE t009b-poper, year TYPE t009b-bdatj, day TYPE d.
CALL FUNCTION 'DATE_TO_PERIOD_CONVERT' EXPORTING i_date = '20240715' i_periv = 'K4'
  IMPORTING e_buper = period e_gjahr = year.
ASSERT period = '007' AND year = '2024'.
CALL FUNCTION 'LAST_DAY_IN_PERIOD_GET' EXPORTING i_gjahr = year i_periv = 'K4' i_poper = '014' IMPORTING e_date = day.
ASSERT day = '20241231'.

*=== an unknown fiscal year variant ends the routine, whatever the caller handles
DATA day TYPE d.
CALL FUNCTION 'LAST_DAY_IN_PERIOD_GET' EXPORTING i_gjahr = '2024' i_periv = 'V3' i_poper = '001'
  IMPORTING e_date = day EXCEPTIONS OTHERS = 1.
*! The fiscal year variant V3 is unknown

*=== text and numbers
DATA: c TYPE c LENGTH 10, kind TYPE c LENGTH 4, p TYPE p DECIMALS 2 VALUE '-1.25', day TYPE d.
CALL FUNCTION 'NUMERIC_CHECK' EXPORTING string_in = '12' IMPORTING htype = kind. ASSERT kind = 'NUMC'.
c = p. CALL FUNCTION 'CLOI_PUT_SIGN_IN_FRONT' CHANGING value = c. ASSERT c = '-1.25'.
CALL FUNCTION 'ROUND' EXPORTING input = p decimals = 1 sign = '-' IMPORTING output = p. ASSERT p = '-1.3'.
CALL FUNCTION 'CONVERT_DATE_TO_INTERNAL' EXPORTING date_external = '1.2.2024' IMPORTING date_internal = day.
CALL FUNCTION 'CONVERT_DATE_TO_EXTERNAL' EXPORTING date_internal = day IMPORTING date_external = c.
ASSERT c = '01.02.2024'.
ASSERT strlen( cl_abap_char_utilities=>cr_lf ) = 2 AND cl_abap_char_utilities=>horizontal_tab = |\t|.

*=== the byte order marks
WRITE |{ cl_abap_char_utilities=>byte_order_mark_utf8 } { cl_abap_char_utilities=>byte_order_mark_little }|.
*> EFBBBF FFFE

*=== the ranges of BW's query variables call their option OPT
DATA ranges TYPE rsr_t_rangesid.
APPEND VALUE rrrangesid( sign = 'I' opt = 'EQ' low = 'A' ) TO ranges.
WRITE ranges[ 1 ]-opt.
*> EQ
