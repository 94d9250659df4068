* Ends of months and steps by months. SAP has several modules for each, which differ in their parameters' names.

FUNCTION rp_last_day_of_months IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(last_day_of_month) TYPE d
    EXCEPTIONS day_in_no_date.
  IF day_in(6) CN '0123456789' OR day_in(4) = '0000' OR day_in+4(2) NOT BETWEEN '01' AND '12'.
    RAISE day_in_no_date.
  ENDIF.
  IF day_in+4(2) = '12'.
    last_day_of_month = day_in(6) && '31'.
  ELSE.
    last_day_of_month = day_in(6) && '01'.
    last_day_of_month = last_day_of_month + 31.
    last_day_of_month = last_day_of_month - last_day_of_month+6(2).
  ENDIF.
ENDFUNCTION.

FUNCTION last_day_of_months IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(last_day_of_month) TYPE d
    EXCEPTIONS day_in_no_date.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day_in IMPORTING last_day_of_month = last_day_of_month
    EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE day_in_no_date.
  ENDIF.
ENDFUNCTION.

FUNCTION sls_misc_get_last_day_of_month IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(last_day_of_month) TYPE d
    EXCEPTIONS day_in_not_valid.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day_in IMPORTING last_day_of_month = last_day_of_month
    EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE day_in_not_valid.
  ENDIF.
ENDFUNCTION.

FUNCTION sg_ps_get_last_day_of_month IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(last_day_of_month) TYPE d
    EXCEPTIONS day_in_not_valid.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day_in IMPORTING last_day_of_month = last_day_of_month
    EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE day_in_not_valid.
  ENDIF.
ENDFUNCTION.

FUNCTION bkk_get_month_lastday IMPORTING VALUE(i_date) TYPE d EXPORTING VALUE(e_date) TYPE d.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = i_date IMPORTING last_day_of_month = e_date.
ENDFUNCTION.

FUNCTION hr_jp_month_begin_end_date IMPORTING VALUE(iv_date) TYPE d
    EXPORTING VALUE(ev_month_begin_date) TYPE d VALUE(ev_month_end_date) TYPE d.
  ev_month_begin_date = iv_date(6) && '01'.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = iv_date IMPORTING last_day_of_month = ev_month_end_date.
ENDFUNCTION.

FUNCTION number_of_days_per_month_get IMPORTING VALUE(par_month) TYPE numc2 VALUE(par_year) TYPE numc4
    EXPORTING VALUE(par_days) TYPE numc2.
  DATA day TYPE d.
  day = par_year && par_month && '01'.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day IMPORTING last_day_of_month = day.
  par_days = day+6(2).
ENDFUNCTION.

FUNCTION /osp/get_days_in_month IMPORTING VALUE(iv_date) TYPE d EXPORTING VALUE(ev_days) TYPE i.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = iv_date IMPORTING last_day_of_month = iv_date.
  ev_days = iv_date+6(2).
ENDFUNCTION.

* A day that the new month lacks becomes its last day.
FUNCTION month_plus_determine IMPORTING VALUE(months) TYPE i VALUE(olddate) TYPE d EXPORTING VALUE(newdate) TYPE d.
  DATA month TYPE n LENGTH 6.
  CHECK olddate IS NOT INITIAL.
  months = olddate(4) * 12 + olddate+4(2) - 1 + months.
  CHECK months BETWEEN 12 AND 119999.
  month = months DIV 12 * 100 + months MOD 12 + 1.
  newdate = month && '01'.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = newdate IMPORTING last_day_of_month = newdate.
  IF olddate+6(2) < newdate+6(2).
    newdate+6(2) = olddate+6(2).
  ENDIF.
ENDFUNCTION.

FUNCTION re_add_month_to_date IMPORTING VALUE(months) TYPE i VALUE(olddate) TYPE d EXPORTING VALUE(newdate) TYPE d.
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = months olddate = olddate IMPORTING newdate = newdate.
ENDFUNCTION.

FUNCTION bkk_add_month_to_date IMPORTING VALUE(months) TYPE i VALUE(olddate) TYPE d EXPORTING VALUE(newdate) TYPE d.
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = months olddate = olddate IMPORTING newdate = newdate.
ENDFUNCTION.

FUNCTION ccm_go_back_months IMPORTING VALUE(currdate) TYPE d VALUE(backmonths) TYPE i EXPORTING VALUE(newdate) TYPE d.
  backmonths = 0 - backmonths.
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = backmonths olddate = currdate IMPORTING newdate = newdate.
ENDFUNCTION.

* Years and months first, then days. Here a day that the new month lacks becomes the first of the month after it.
FUNCTION rp_calc_date_in_interval
    IMPORTING VALUE(date) TYPE d VALUE(days) TYPE numc2 VALUE(months) TYPE numc2
              VALUE(signum) TYPE char1 DEFAULT '+' VALUE(years) TYPE numc2
    EXPORTING VALUE(calc_date) TYPE d.
  DATA(direction) = COND i( WHEN signum = '-' THEN -1 ELSE 1 ).
  DATA(step) = direction * ( CONV i( years ) * 12 + CONV i( months ) ).
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = step olddate = date IMPORTING newdate = calc_date.
  CHECK calc_date IS NOT INITIAL.
  IF calc_date+6(2) < date+6(2).
    calc_date = calc_date + 1.
  ENDIF.
  calc_date = calc_date + direction * days.
ENDFUNCTION.

FUNCTION sn_last_day_of_month IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(end_of_month) TYPE d.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day_in IMPORTING last_day_of_month = end_of_month.
ENDFUNCTION.

FUNCTION mm_last_day_of_months IMPORTING VALUE(day_in) TYPE d EXPORTING VALUE(last_day_of_month) TYPE d
    EXCEPTIONS day_in_no_date.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = day_in IMPORTING last_day_of_month = last_day_of_month
    EXCEPTIONS OTHERS = 1.
  IF sy-subrc <> 0.
    RAISE day_in_no_date.
  ENDIF.
ENDFUNCTION.

FUNCTION mm_arrang_get_end_of_month IMPORTING VALUE(i_datum) TYPE d EXPORTING VALUE(e_datum) TYPE d.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = i_datum IMPORTING last_day_of_month = e_datum.
ENDFUNCTION.

FUNCTION re_last_day_of_month IMPORTING VALUE(i_datum) TYPE d EXPORTING e_tt TYPE any.
  CALL FUNCTION 'RP_LAST_DAY_OF_MONTHS' EXPORTING day_in = i_datum IMPORTING last_day_of_month = i_datum.
  e_tt = i_datum+6(2).
ENDFUNCTION.

* SAP's modules differ in what becomes of a day that the new month lacks, and this one does not say.
FUNCTION ujd_add_month_to_date IMPORTING VALUE(i_months) TYPE i VALUE(i_old_date) TYPE d
    EXPORTING VALUE(e_new_date) TYPE d.
  CALL FUNCTION 'MONTH_PLUS_DETERMINE' EXPORTING months = i_months olddate = i_old_date IMPORTING newdate = e_new_date.
  IF e_new_date IS NOT INITIAL AND e_new_date+6(2) <> i_old_date+6(2).
    MESSAGE |UJD_ADD_MONTH_TO_DATE: the month { e_new_date(6) } has no day { i_old_date+6(2) }, and SAP's result | &
      |for that is not known. RE_ADD_MONTH_TO_DATE gives the month's last day| TYPE 'X'.
  ENDIF.
ENDFUNCTION.
