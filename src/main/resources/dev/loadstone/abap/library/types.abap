* Types and constants of BW and its source systems. They are here, and not in SapTypes, so that a library can replace them.

TYPES: rsdlogsys TYPE logsys, rsslogsys TYPE logsys, rsupdsimulh TYPE c LENGTH 1, rsdiobjnm TYPE rsiobjnm,
       rsd_iobjnm TYPE rsiobjnm, rschanm TYPE rsiobjnm, rskyfnm TYPE rsiobjnm, rsd_chavl TYPE rschavl,
       rsd_sid TYPE i, rsrequid TYPE i, rsdatapackid TYPE rsdatapid, rsrecord TYPE i, rsbkupdmode TYPE c LENGTH 1,
       rs_objvers TYPE rsobjvers, rstranid TYPE c LENGTH 32, rstran_segid TYPE n LENGTH 4,
       rspm_request_tsn TYPE n LENGTH 23, rspc_chain TYPE c LENGTH 25, rsoadsonm TYPE c LENGTH 30,
       rslow TYPE c LENGTH 45, rshigh TYPE c LENGTH 45,
       rsisource TYPE c LENGTH 30, rsaot_oltpsource TYPE c LENGTH 30, rshienm TYPE c LENGTH 30,
       rshieid TYPE c LENGTH 25, rsshnodename TYPE c LENGTH 32, rshienodid TYPE n LENGTH 8,
       rscurrency TYPE waers, rsunit TYPE meins, tvarv_val TYPE c LENGTH 255,
       rsbksrcnm TYPE c LENGTH 45, rsbktgtnm TYPE c LENGTH 45, rs_char30 TYPE c LENGTH 30, seocmpname TYPE c LENGTH 30.

TYPES: ernam TYPE c LENGTH 12, aenam TYPE c LENGTH 12, usnam TYPE c LENGTH 12, koart TYPE c LENGTH 1,
       bschl TYPE c LENGTH 2, bwart TYPE c LENGTH 3, xref1 TYPE c LENGTH 12, xblnr TYPE c LENGTH 16,
       bvorg TYPE c LENGTH 16, dzuonr TYPE c LENGTH 18, sgtxt TYPE c LENGTH 50, j_objnr TYPE c LENGTH 22,
       j_istat TYPE c LENGTH 5, j_status TYPE c LENGTH 5, j_txt04 TYPE c LENGTH 4.

TYPES: BEGIN OF sbiwa_s_interface, isource TYPE rsisource, updmode TYPE rsupdmode, END OF sbiwa_s_interface,
       BEGIN OF rsallowedchar, allowchar TYPE c LENGTH 200, END OF rsallowedchar,
       BEGIN OF rsgeneral, chavl TYPE rschavl, END OF rsgeneral,
       BEGIN OF vtbbewe, atage TYPE i, dberbis TYPE d, dbervon TYPE d, END OF vtbbewe.

* The tables of a source's exit, and of get_th_range. Their rows are those of RequestRanges.
TYPES: BEGIN OF rsselect,
         fieldnm TYPE rsfieldnm, sign TYPE rssign, option TYPE rsoption, low TYPE rslow, high TYPE rshigh,
       END OF rsselect,
       BEGIN OF rsfieldsel, fieldnm TYPE rsfieldnm, END OF rsfieldsel,
       BEGIN OF rsbk_s_range,
         fieldnm TYPE rsfieldnm, posit TYPE i, sign TYPE rssign, option TYPE rsoption, low TYPE rslow, high TYPE rshigh,
       END OF rsbk_s_range,
       rsbk_th_range TYPE HASHED TABLE OF rsbk_s_range WITH UNIQUE KEY fieldnm posit,
       sbiwa_s_select TYPE rsselect, srsc_s_select TYPE rsselect, rs_s_select TYPE rsselect,
       sbiwa_t_select TYPE STANDARD TABLE OF rsselect WITH DEFAULT KEY,
       srsc_t_select TYPE sbiwa_t_select, rs_t_select TYPE sbiwa_t_select,
       sbiwa_s_fields TYPE rsfieldsel, srsc_s_fields TYPE rsfieldsel,
       sbiwa_t_fields TYPE STANDARD TABLE OF rsfieldsel WITH DEFAULT KEY, srsc_t_fields TYPE sbiwa_t_fields,
       balmi TYPE rstmonitor, rsu5_t_messages TYPE rstr_ty_t_monitor.

* What transaction RSKC permits besides the standard characters, or ALL_CAPITAL.
CONSTANTS rskc_extra_characters TYPE string VALUE ``.
* The InfoObjects that permit lower case, separated by blanks.
CONSTANTS rskc_lower_case TYPE string VALUE ``.
