*=== compare between and precedence
DATA: day  TYPE d VALUE '20240630',
      flag TYPE c LENGTH 1 VALUE 'A'.
IF day BETWEEN '20240101' AND '20240630'.
  WRITE / |bounds included|.
ENDIF.
IF flag EQ 'A' OR flag EQ 'B' AND day LT '20000101'.
  WRITE / |and binds before or|.
ENDIF.
IF NOT flag = 'A' OR flag = 'A'.
  WRITE / |not binds first|.
ENDIF.
IF NOT ( flag = 'A' OR flag = 'B' ).
  WRITE / |not reached|.
ENDIF.
*> bounds included
*> and binds before or
*> not binds first

*=== compare char with number
DATA: code   TYPE c LENGTH 4 VALUE '0010',
      amount TYPE p LENGTH 8 DECIMALS 2 VALUE '10.00'.
IF code = 10.
  WRITE / |equal as numbers|.
ENDIF.
IF code <> '10'.
  WRITE / |different as text|.
ENDIF.
IF code = amount AND amount > '9.5'.
  WRITE / |packed compares numerically|.
ENDIF.
code = '9'.
IF code > '10'.
  WRITE / |text order|.
ENDIF.
*> equal as numbers
*> different as text
*> packed compares numerically
*> text order

*=== compare co trailing blanks
DATA code TYPE c LENGTH 6 VALUE '4711'.
IF code CO '0123456789'.
  WRITE / |digits only|.
ELSE.
  WRITE / |blank at { sy-fdpos }|.
ENDIF.
IF code CO '0123456789 '.
  WRITE / |digits or blanks|.
ENDIF.
IF code(4) CO '0123456789'.
  WRITE / |prefix is numeric|.
ENDIF.
*> blank at 4
*> digits or blanks
*> prefix is numeric

*=== compare cs position
DATA: name   TYPE c LENGTH 20 VALUE 'North Depot',
      needle TYPE c LENGTH 10 VALUE 'DEPOT'.
IF name CS needle.
  WRITE / |found at { sy-fdpos }|.
ENDIF.
IF name NS 'South'.
  WRITE / |not found|.
ENDIF.
*> found at 6
*> not found

*=== compare empty string and space
DATA text TYPE string.
IF text = space.
  WRITE / |empty equals space|.
ENDIF.
text = ` `.
IF text = space.
  WRITE / |blank equals space|.
ELSE.
  WRITE / |blank differs from space|.
ENDIF.
*> empty equals space
*> blank differs from space

*=== compare numc with char
DATA: period TYPE n LENGTH 3 VALUE '007',
      wide   TYPE n LENGTH 6 VALUE '000007'.
IF period = '7'.
  WRITE / |equals short literal|.
ENDIF.
IF period = wide.
  WRITE / |equals wider numc|.
ENDIF.
IF period < '10' AND period = 7.
  WRITE / |numeric order|.
ENDIF.
*> equals short literal
*> equals wider numc
*> numeric order

*=== range exclude wins
TYPES ty_plant TYPE c LENGTH 4.
DATA: plants TYPE RANGE OF ty_plant,
      plant  TYPE ty_plant.
plants = VALUE #( ( sign = 'I' option = 'CP' low = 'DE*' )
                  ( sign = 'E' option = 'EQ' low = 'DE02' ) ).
plant = 'DE01'.
WRITE / |{ plant } [{ xsdbool( plant IN plants ) }]|.
plant = 'DE02'.
WRITE / |{ plant } [{ xsdbool( plant IN plants ) }]|.
plant = 'FR01'.
WRITE / |{ plant } [{ xsdbool( plant IN plants ) }]|.
*> DE01 [X]
*> DE02 []
*> FR01 []

*=== range include between
DATA: periods TYPE RANGE OF i,
      line    LIKE LINE OF periods,
      hits    TYPE string.
IF 99 IN periods.
  WRITE / |empty range matches|.
ENDIF.
line-sign = 'I'.
line-option = 'BT'.
line-low = 2.
line-high = 4.
APPEND line TO periods.
line-option = 'EQ'.
line-low = 7.
APPEND line TO periods.
DO 8 TIMES.
  IF sy-index IN periods.
    hits = |{ hits }{ sy-index }|.
  ENDIF.
ENDDO.
WRITE / |{ hits }|.
*> empty range matches
*> 2347
