*=== an edit mask takes a date as the user writes it
DATA: due TYPE d VALUE '20251106', text TYPE c LENGTH 12, amount TYPE p DECIMALS 3 VALUE '-1.255'.
WRITE due TO text USING EDIT MASK '__-__-____'. ASSERT text = '06-11-2025'.
WRITE due TO text USING EDIT MASK '__-__-____' DD/MM/YY. ASSERT text = '06.11.25'.
WRITE amount TO text USING EDIT MASK 'V_,__' DECIMALS 2. ASSERT text = '-1,26'.

*=== WRITE TO runs the conversion exit of the field's type
DATA: BEGIN OF row, vendor TYPE lifnr VALUE '0000000815', plain TYPE char10 VALUE '0000000815', END OF row,
      week TYPE /bi0/oicalweek VALUE '202507', period TYPE /bi0/oifiscper VALUE '2025011',
      valid TYPE gdatu_inv VALUE '79748893', text TYPE c LENGTH 12.
WRITE row-vendor TO text. ASSERT text = '815'.
WRITE row-plain TO text. ASSERT text = '0000000815'.
WRITE row-vendor TO text USING NO EDIT MASK. ASSERT text = '0000000815'.
WRITE CONV char10( row-vendor ) TO text. ASSERT text = '0000000815'.
WRITE row-plain TO text USING EDIT MASK '==ALPHA'. ASSERT text = '815'.
DO 2 TIMES.
  ASSIGN COMPONENT sy-index OF STRUCTURE row TO FIELD-SYMBOL(<field>).
  WRITE <field> TO text. WRITE / text.
ENDDO.
WRITE week TO text. ASSERT text = '07.2025'.
WRITE period TO text. ASSERT text = '011.2025'.
WRITE valid TO text. ASSERT text = '06.11.2025'.
*> 815
*> 0000000815

*=== an exit that needs SAP's tables is refused
DATA: unit TYPE meins VALUE 'ST', text TYPE c LENGTH 3.
WRITE unit TO text.
*! conversion exit CUNIT
*! USING NO EDIT MASK

*=== WRITE TO separates thousands as far as there is room
DATA: amount TYPE p DECIMALS 2 VALUE '-7654321.5', wide TYPE c LENGTH 14, narrow TYPE c LENGTH 12, tiny TYPE c LENGTH 5.
WRITE amount TO wide. ASSERT wide = ' 7,654,321.50-'.
WRITE amount TO narrow. ASSERT narrow = '7654,321.50-'.
WRITE amount TO wide NO-GROUPING LEFT-JUSTIFIED. ASSERT wide = '7654321.50-'.
WRITE amount TO tiny LEFT-JUSTIFIED. ASSERT tiny = '*.50-'.
WRITE amount TO wide DECIMALS -3 NO-SIGN LEFT-JUSTIFIED. ASSERT wide = '7,654'.
WRITE 'abcdefg' TO tiny RIGHT-JUSTIFIED. ASSERT tiny = 'cdefg'.
WRITE `007` TO tiny NO-ZERO. ASSERT tiny = '  7'.

*=== WRITE TO rounds a floating point number to fit, with its sign in front
DATA: ratio TYPE f VALUE '-31.41592', exact TYPE decfloat34 VALUE '-1234.5678', text TYPE c LENGTH 10.
WRITE ratio TO text. ASSERT text = '-3.142E+01'.
WRITE ratio TO text EXPONENT 0 DECIMALS 2. ASSERT text = '    -31.42'.
WRITE ratio TO text EXPONENT 2 DECIMALS 2. ASSERT text = ' -0.31E+02'.
WRITE exact TO text DECIMALS 1. ASSERT text = '  -1,234.6'.

*=== options of string templates
DATA: amount TYPE p DECIMALS 2 VALUE '-12500.50', code TYPE c LENGTH 8 VALUE 'AB',
      stamp TYPE timestampl VALUE '20250102030405.6789'.
WRITE / |{ amount NUMBER = USER } { amount STYLE = SIGN_AS_POSTFIX } { amount DECIMALS = -2 } { code ALPHA = IN WIDTH = 3 }.|.
WRITE / |{ stamp TIMESTAMP = SPACE DECIMALS = 2 }|.
*> -12,500.50 12500.5- -125 AB .
*> 2025-01-02 03:04:05.67

*=== UNPACK passes over a decimal point
DATA digits TYPE c LENGTH 6.
UNPACK '12.75' TO digits.
ASSERT digits = '001275'.

*=== SAP's names of time zones
DATA: stamp TYPE timestamp VALUE '20250115120000', time TYPE t.
LOOP AT VALUE string_table( ( `AUSNSW` ) ( `BRAZIL` ) ( `UTC+8` ) ( `MSTNO` ) ( `RUS03` ) ) INTO DATA(zone).
  CONVERT TIME STAMP stamp TIME ZONE zone INTO TIME time.
  WRITE time.
ENDLOOP.
*> 230000 090000 200000 050000 150000

*=== the skipped hour is no time, the doubled one is summer time, and the calendar has ends
DATA: stamp TYPE timestamp, day TYPE d.
CONVERT DATE '20250330' TIME '021500' INTO TIME STAMP stamp TIME ZONE 'CET'. ASSERT sy-subrc = 12 AND stamp IS INITIAL.
CONVERT DATE '20251026' TIME '021500' INTO TIME STAMP stamp TIME ZONE 'CET'. ASSERT stamp = 20251026001500.
CONVERT DATE '00010101' INTO TIME STAMP stamp TIME ZONE 'CET'. ASSERT sy-subrc = 12.
stamp = 99991231235959.
CONVERT TIME STAMP stamp TIME ZONE 'JAPAN' INTO DATE day. ASSERT sy-subrc = 12 AND day IS INITIAL.

*=== a small floating point number shows no exponent in a template
WRITE / |{ CONV decfloat34( '3E-9' ) }|.
*> 0.000000003
