*=== ends of months under further names
DATA: day TYPE d, last TYPE n LENGTH 2.
CALL FUNCTION 'SN_LAST_DAY_OF_MONTH' EXPORTING day_in = '20240210' IMPORTING end_of_month = day.
WRITE / day.
CALL FUNCTION 'MM_LAST_DAY_OF_MONTHS' EXPORTING day_in = '20231205' IMPORTING last_day_of_month = day.
WRITE / day.
CALL FUNCTION 'MM_ARRANG_GET_END_OF_MONTH' EXPORTING i_datum = '20230401' IMPORTING e_datum = day.
CALL FUNCTION 'RE_LAST_DAY_OF_MONTH' EXPORTING i_datum = '20230201' IMPORTING e_tt = last.
CALL FUNCTION 'MM_LAST_DAY_OF_MONTHS' EXPORTING day_in = '20231305' EXCEPTIONS day_in_no_date = 1.
WRITE / |{ day } { last } { sy-subrc }|.
*> 20240229
*> 20231231
*> 20230430 28 1
*=== UJD_ADD_MONTH_TO_DATE steps by months
DATA day TYPE d VALUE '20240115'.
CALL FUNCTION 'UJD_ADD_MONTH_TO_DATE' EXPORTING i_months = -3 i_old_date = day IMPORTING e_new_date = day.
WRITE day.
*> 20231015
*=== UJD_ADD_MONTH_TO_DATE does not guess a day that the month lacks
CALL FUNCTION 'UJD_ADD_MONTH_TO_DATE' EXPORTING i_months = 1 i_old_date = '20240131'.
*! has no day 31
*=== the time between two moments
DATA: days TYPE p, hours TYPE p, exact TYPE p DECIMALS 2, first TYPE c, seconds TYPE i.
CALL FUNCTION 'SD_DATETIME_DIFFERENCE' EXPORTING date1 = '20140101' time1 = '240000' date2 = '20140101' time2 = '083000'
  IMPORTING datediff = days timediff = hours earliest = first.
WRITE / |{ days } { hours } { first }|.
CALL FUNCTION '/SDF/CMO_DATETIME_DIFFERENCE'
  EXPORTING date1 = '20240228' time1 = '180000' date2 = '20240302' time2 = '061500'
  IMPORTING datediff = days timediff = exact earliest = first.
WRITE / |{ days } { exact } { first }|.
CALL FUNCTION '/SDF/CMO_DATETIME_DIFFERENCE' EXPORTING date1 = '20240228' EXCEPTIONS invalid_datetime = 1.
WRITE / sy-subrc.
CALL FUNCTION 'SWI_DURATION_DETERMINE'
  EXPORTING start_date = '20240101' start_time = '235900' end_date = '20240102' end_time = '000030'
  IMPORTING duration = seconds.
WRITE / seconds.
*> 0 16 2
*> 2 12.25 1
*> 1
*> 90
*=== FIMA_DAYS_AND_MONTHS_AND_YEARS rounds up, cuts off or separates
DATA: d TYPE i, m TYPE i, y LIKE vtbbewe-atage.
CALL FUNCTION 'FIMA_DAYS_AND_MONTHS_AND_YEARS' EXPORTING i_date_from = '20080101' i_date_to = '20090508'
  IMPORTING e_days = d e_months = m e_years = y.
WRITE / |{ d } { m } { y }|.
CALL FUNCTION 'FIMA_DAYS_AND_MONTHS_AND_YEARS'
  EXPORTING i_date_from = '20080101' i_date_to = '20090508' i_flg_round_up = ' '
  IMPORTING e_days = d e_months = m e_years = y.
WRITE / |{ d } { m } { y }|.
CALL FUNCTION 'FIMA_DAYS_AND_MONTHS_AND_YEARS'
  EXPORTING i_date_from = '20080120' i_date_to = '20090508' i_flg_separate = 'X'
  IMPORTING e_days = d e_months = m e_years = y.
WRITE / |{ d } { m } { y }|.
*> 493 17 2
*> 493 16 1
*> 18 3 1
*=== FIMA_DAYS_AND_MONTHS_AND_YEARS does not guess a span backwards
CALL FUNCTION 'FIMA_DAYS_AND_MONTHS_AND_YEARS' EXPORTING i_date_from = '20090101' i_date_to = '20080101'.
*! is not known
*=== the characters that BW permits as delivered
DATA(values) = VALUE string_table( ( `A-1 (B)` ) ( `a` ) ( `Ä` ) ( `#` ) ( `!A` ) ( `A!` ) ( |A\tB| ) ( `` ) ).
DATA codes TYPE string.
LOOP AT values INTO DATA(value).
  CALL FUNCTION 'RSKC_CHAVL_OF_IOBJ_CHECK' EXPORTING i_chavl = value i_iobjnm = '0PLANT' EXCEPTIONS chavl_not_allowed = 1.
  codes = codes && sy-subrc.
ENDLOOP.
WRITE codes.
*> 01111010
*=== RSKC_CHAVL_CHECK agrees with the list of permitted characters
DATA: allowed TYPE rsallowedchar-allowchar, good TYPE sysubrc, bad TYPE sysubrc.
CALL FUNCTION 'RSKC_ALLOWED_CHAR_GET' IMPORTING e_allowed_char = allowed.
CALL FUNCTION 'RSKC_CHAVL_CHECK' EXPORTING i_chavl = allowed IMPORTING e_err_subrc = good.
CALL FUNCTION 'RSKC_CHAVL_CHECK' EXPORTING i_chavl = 'A$' IMPORTING e_err_subrc = bad.
WRITE |{ good } { bad }|.
*> 0 1
*=== SCP_REPLACE_STRANGE_CHARS
DATA: text TYPE string, short TYPE c LENGTH 4, used TYPE i, cut TYPE c.
CALL FUNCTION 'SCP_REPLACE_STRANGE_CHARS' EXPORTING intext = |Größe Żółć İş çà\tž~| IMPORTING outtext = text.
WRITE / text.
CALL FUNCTION 'SCP_REPLACE_STRANGE_CHARS' EXPORTING intext = |Ä\nbcd| replacement = 124
  IMPORTING outtext = short outused = used outoverflow = cut.
WRITE / |{ short } { used } { cut }|.
*> Groesse Zolc Is ca.z~
*> Ae|b 4 X
*=== SCP_REPLACE_STRANGE_CHARS does not guess a sign's replacement
CALL FUNCTION 'SCP_REPLACE_STRANGE_CHARS' EXPORTING intext = '5 €'.
*! replacement for € is not known
*=== VALUE takes its type from BASE
DATA(one) = VALUE string_table( ( `a` ) ).
DATA(two) = VALUE #( BASE one ( `b` ) ).
WRITE lines( two ).
*> 2
*=== CREATE DATA takes the type of a generic table
DATA(rows) = VALUE string_table( ( `a` ) ( `b` ) ).
DATA copy TYPE REF TO data.
FIELD-SYMBOLS: <rows> TYPE ANY TABLE, <copy> TYPE STANDARD TABLE.
ASSIGN rows TO <rows>.
CREATE DATA copy LIKE <rows>.
ASSIGN copy->* TO <copy>.
APPEND `c` TO <copy>.
WRITE |{ lines( <copy> ) } { lines( rows ) }|.
*> 1 2
*=== a generic table takes CORRESPONDING # and an empty VALUE #
TYPES: BEGIN OF one, a TYPE i, b TYPE i, END OF one, BEGIN OF other, b TYPE i, END OF other.
DATA: ones TYPE TABLE OF one, others TYPE TABLE OF other.
FIELD-SYMBOLS <rows> TYPE STANDARD TABLE.
ones = VALUE #( ( a = 1 b = 2 ) ).
others = VALUE #( ( b = 7 ) ).
ASSIGN others TO <rows>.
<rows> = CORRESPONDING #( ones ).
WRITE / |{ lines( others ) } { others[ 1 ]-b }|.
<rows> = CORRESPONDING #( <rows> ).
WRITE / lines( others ).
<rows> = VALUE #( ).
WRITE / lines( others ).
*> 1 2
*> 1
*> 0
*=== MESSAGE takes an expression as its text
MESSAGE 'No ' && `price` TYPE 'E'.
*! Noprice
*=== a built-in class is found by a name that a literal has
DATA object TYPE REF TO object.
DATA(name) = `CX_RS_NOT_FOUND`.
CREATE OBJECT object TYPE (name).
WRITE xsdbool( object IS INSTANCE OF cx_rs_error ).
*> X
