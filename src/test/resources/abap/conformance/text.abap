*=== shift
DATA: c TYPE c LENGTH 6 VALUE 'abcd', s TYPE string VALUE `abcd`.
SHIFT c BY 3 PLACES RIGHT. ASSERT c = '   abc'. SHIFT s RIGHT. ASSERT s = ` abcd`.
SHIFT s BY 2 PLACES LEFT CIRCULAR. ASSERT s = `bcd a`.
SHIFT s UP TO 'd'. ASSERT s = `d a`. SHIFT s UP TO 'x'. ASSERT sy-subrc = 4.
c = '12'. SHIFT c RIGHT DELETING TRAILING space. OVERLAY c WITH '000000'. ASSERT c = '000012'.
s = `ab00`. SHIFT s RIGHT DELETING TRAILING '0'. ASSERT s = `  ab`.

*=== OCCURRENCE may be spelled with one R
DATA(text) = `a-b-c`.
REPLACE FIRST OCCURENCE OF '-' IN text WITH '+'.
REPLACE ALL OCCURENCES OF '-' IN text WITH '/'.
WRITE text.
*> a+b/c

*=== split puts the rest into the last target
DATA: a TYPE c LENGTH 1, b TYPE string, t TYPE TABLE OF string.
SPLIT 'xy,z,w' AT ',' INTO a b. ASSERT sy-subrc = 4 AND a = 'x' AND b = `z,w`.
SPLIT 'x' AT ',' INTO a b. ASSERT b IS INITIAL.
SPLIT `a  b` AT space INTO TABLE t. ASSERT lines( t ) = 3.
SPLIT `` AT ',' INTO TABLE t. ASSERT lines( t ) = 0.
SPLIT `a,` AT ',' INTO TABLE t. ASSERT lines( t ) = 1.

*=== replace
DATA: s TYPE string VALUE `a-b-c`, c TYPE c LENGTH 5 VALUE 'abcde'.
REPLACE ALL OCCURRENCES OF '-' IN s WITH '' REPLACEMENT COUNT DATA(n). ASSERT s = `abc` AND n = 2.
REPLACE 'B' IN s WITH ` ` IGNORING CASE. ASSERT s = `a c`.
REPLACE SECTION OFFSET 1 LENGTH 1 OF s WITH 'XY'. ASSERT s = `aXYc`.
REPLACE REGEX '(X)(Y)' IN s WITH '$2$1$0'. ASSERT s = `aYXXYc`.
REPLACE 'b' IN c WITH 'XX'. ASSERT sy-subrc = 2 AND c = 'aXXcd'.
REPLACE 'XX' WITH space INTO c. ASSERT c = 'a cd'.
DATA(t) = VALUE string_table( ( `aa` ) ( `ba` ) ).
REPLACE ALL OCCURRENCES OF 'a' IN TABLE t WITH 'x'. ASSERT t[ 2 ] = `bx`.

*=== find
FIND ALL OCCURRENCES OF REGEX '[[:digit:]]+' IN 'a12b3' RESULTS DATA(found).
ASSERT lines( found ) = 2 AND found[ 2 ]-offset = 4.
FIND 'a' IN SECTION OFFSET 1 OF 'aba' MATCH OFFSET DATA(offset). ASSERT offset = 2.
FIND 'b' IN TABLE VALUE string_table( ( `a` ) ( `cb` ) ) MATCH LINE DATA(line). ASSERT line = 2.
DATA: first TYPE match_result, all TYPE match_result_tab.
FIND REGEX '(x)?(b)' IN 'ab' RESULTS first. ASSERT first-submatches[ 1 ]-offset = -1.

*=== search
DATA c TYPE c LENGTH 20 VALUE 'Roses are red'.
SEARCH c FOR 'ARE'. ASSERT sy-subrc = 0 AND sy-fdpos = 6.
SEARCH c FOR '*ed'. ASSERT sy-fdpos = 10. SEARCH c FOR '. .'. ASSERT sy-fdpos = 5.
SEARCH c FOR 'blue'. ASSERT sy-subrc = 4.

*=== patterns
ASSERT 'Abc' CP 'a*' AND 'Abc' NP '#a*' AND 'a*' CP 'a#*' AND 'abc' CP '+b+' AND `` CP '*'.
ASSERT 'abc' CA 'xc' AND sy-fdpos = 2. ASSERT 'abc' NA 'XY' AND sy-fdpos = 3.
ASSERT `` CO 'a' AND NOT `` CA 'a' AND 'abc' CS ``.

*=== string functions
ASSERT substring_after( val = 'a-b-c' sub = '-' occ = 2 ) = `c` AND substring_before( val = 'a-b' sub = '-' ) = `a`.
ASSERT substring_from( val = 'a-b' sub = '-' ) = `-b` AND substring_to( val = 'a-b' regex = '-' ) = `a-`.
ASSERT find( val = 'abab' sub = 'b' occ = -1 ) = 3 AND find( val = 'ab' sub = 'B' case = abap_false ) = 1.
ASSERT find_end( val = 'abc' sub = 'b' ) = 2 AND find_any_of( val = 'abc' sub = 'xc' ) = 2.
ASSERT find_any_not_of( val = '007' sub = '0' ) = 2 AND count( val = 'aaa' sub = 'a' ) = 3.
ASSERT count_any_of( val = 'abc' sub = 'ac' ) = 2 AND numofchar( `ab ` ) = 2 AND charlen( 'a' ) = 1.
ASSERT replace( val = 'aaa' sub = 'a' with = 'b' occ = 0 ) = `bbb` AND replace( val = 'abc' off = 1 len = 1 with = 'X' ) = `aXc`.
ASSERT insert( val = 'ac' sub = 'b' off = 1 ) = `abc` AND reverse( 'abc' ) = `cba`.
ASSERT segment( val = 'a;b;c' index = -1 sep = ';' ) = `c` AND translate( val = 'abc' from = 'ab' to = 'X' ) = `Xc`.
ASSERT shift_left( val = '007' sub = '0' ) = `7` AND shift_right( val = 'abc' places = 1 ) = `ab`.
ASSERT shift_left( val = 'abc' circular = 1 ) = `bca` AND match( val = 'a12' regex = '\d+' ) = `12`.
ASSERT to_mixed( 'NET_VALUE' ) = `NetValue` AND from_mixed( 'NetValue' ) = `NET_VALUE`.
ASSERT contains( val = 'abc' start = 'ab' ) AND matches( val = 'abc' regex = 'a.c' ) AND contains_any_of( val = 'abc' sub = 'xb' ).
ASSERT distance( val1 = 'kitten' val2 = 'sitting' ) = 3 AND cmax( val1 = 'a' val2 = 'b' ) = `b`.
ASSERT escape( val = '<&>' format = cl_abap_format=>e_html_text ) = `&lt;&amp;&gt;`.

*=== templates format numbers, dates and case
DATA: p TYPE p DECIMALS 2 VALUE '-1234.50', d TYPE d VALUE '20240229', t TYPE t VALUE '130500', f TYPE f VALUE '0.5'.
WRITE / |{ p } { p SIGN = RIGHT } { p DECIMALS = 0 } { 5 SIGN = LEFTPLUS } { f } { 0 ZERO = NO }.|.
WRITE / |{ d DATE = ISO } { t TIME = ISO } { 'ab' CASE = UPPER } { 7 WIDTH = 3 ALIGN = RIGHT PAD = '0' }|.
WRITE / |{ 'a' WIDTH = 3 ALIGN = CENTER PAD = '.' } \{\|\} { CONV timestamp( '20240229130500' ) TIMESTAMP = ISO }|.
*> -1234.50 1234.50- -1235 +5 0.5 .
*> 2024-02-29 13:05:00 AB 007
*> .a. {|} 2024-02-29T13:05:00

*=== write to a field
DATA: c TYPE c LENGTH 10, n TYPE n LENGTH 4 VALUE 12, d TYPE d VALUE '20240229'.
WRITE 42 TO c LEFT-JUSTIFIED. ASSERT c = '42'.
WRITE n TO c NO-ZERO. ASSERT c = '  12'.
WRITE d TO c YYMMDD. ASSERT c = '240229'.
WRITE '123456' TO c USING EDIT MASK '__:__:__'. ASSERT c = '12:34:56'.

*=== the list has gaps, columns and empty lines
WRITE: 'a', 'b' NO-GAP, 'c'. WRITE /5 'd'. SKIP. WRITE (2) 'efg'.
*> a bc
*>     d
*>
*> ef

*=== bytes are joined and searched
DATA: a TYPE xstring VALUE '0A', b TYPE x LENGTH 2 VALUE '1BC2', all TYPE xstring.
CONCATENATE a b INTO all IN BYTE MODE. ASSERT all = '0A1BC2'.
FIND b IN all IN BYTE MODE MATCH OFFSET DATA(offset). ASSERT offset = 1.
SHIFT all LEFT IN BYTE MODE. ASSERT all = b.

*=== offset char write
DATA: key TYPE c LENGTH 10 VALUE 'ABCDEFGHIJ',
      pos TYPE i VALUE 6,
      len TYPE i VALUE 2.
key+2(3) = 'x'.
WRITE / |[{ key }]|.
key+pos(len) = '12345'.
WRITE / |[{ key }]|.
key+8 = space.
WRITE / |[{ key }]|.
key = key+5.
WRITE / |[{ key }]|.
*> [ABx  FGHIJ]
*> [ABx  F12IJ]
*> [ABx  F12]
*> [F12]

*=== template alpha
DATA: external TYPE c LENGTH 10 VALUE '4711',
      internal TYPE c LENGTH 10.
internal = |{ external ALPHA = IN }|.
WRITE / |[{ internal }]|.
external = |{ internal ALPHA = OUT }|.
WRITE / |[{ external }]|.
internal = '0000100200'.
external = |{ internal ALPHA = OUT }|.
WRITE / |[{ external }]|.
*> [0000004711]
*> [4711]
*> [100200]

*=== template formatting
DATA: count  TYPE i VALUE 42,
      amount TYPE p LENGTH 8 DECIMALS 3 VALUE '-3.456',
      day    TYPE d VALUE '20240305',
      clock  TYPE t VALUE '070809'.
WRITE / |[{ count WIDTH = 5 }]|.
WRITE / |[{ count WIDTH = 5 ALIGN = RIGHT PAD = '0' }]|.
WRITE / |{ amount } { amount DECIMALS = 2 }|.
WRITE / |{ day DATE = ISO } { clock TIME = ISO }|.
WRITE / |\{ { count + 1 } \} \| done|.
*> [42   ]
*> [00042]
*> -3.456 -3.46
*> 2024-03-05 07:08:09
*> { 43 } | done

*=== text builtin functions
DATA text TYPE string VALUE `cc-1000-Sales`.
WRITE / |{ to_upper( text ) }|.
WRITE / |{ substring( val = text off = 3 len = 4 ) }|.
WRITE / |{ substring_before( val = text sub = '-' ) }|.
WRITE / |{ substring_after( val = text sub = '-' ) }|.
WRITE / |{ replace( val = text sub = '-' with = '/' occ = 0 ) }|.
WRITE / |{ find( val = text sub = 'Sales' ) }|.
WRITE / |{ find( val = text sub = 'sales' ) }|.
WRITE / |[{ condense( `  a   b ` ) }]|.
*> CC-1000-SALES
*> 1000
*> cc
*> 1000-Sales
*> cc/1000/Sales
*> 8
*> -1
*> [a b]

*=== text concatenate blanks
DATA: area   TYPE c LENGTH 4 VALUE 'EU',
      center TYPE c LENGTH 4 VALUE ' 10',
      key    TYPE string.
CONCATENATE area center INTO key.
WRITE / |[{ key }]|.
CONCATENATE area ' ' 'X' INTO key.
WRITE / |[{ key }]|.
CONCATENATE area 'X' INTO key SEPARATED BY space.
WRITE / |[{ key }]|.
CONCATENATE area center INTO key RESPECTING BLANKS.
WRITE / |[{ key }]|.
key = area && ' ' && area && ` ` && area.
WRITE / |[{ key }]|.
*> [EU 10]
*> [EUX]
*> [EU X]
*> [EU   10 ]
*> [EUEU EU]

*=== text concatenate truncation
DATA: key  TYPE c LENGTH 6,
      item TYPE n LENGTH 3 VALUE '5'.
CONCATENATE 'AB' item INTO key.
WRITE / |{ key } { sy-subrc }|.
CONCATENATE 'ABCD' item INTO key.
WRITE / |{ key } { sy-subrc }|.
CONCATENATE 'Z' key INTO key.
WRITE / |{ key } { sy-subrc }|.
*> AB005 0
*> ABCD00 4
*> ZABCD0 4

*=== text condense
DATA: name TYPE c LENGTH 20 VALUE '  Acme   Tools  Ltd',
      text TYPE string VALUE `  12  34  `.
CONDENSE name.
WRITE / |[{ name }]|.
CONDENSE name NO-GAPS.
WRITE / |[{ name }]|.
CONDENSE text.
WRITE / |[{ text }] { strlen( text ) }|.
*> [Acme Tools Ltd]
*> [AcmeToolsLtd]
*> [12 34] 5

*=== text find
DATA: text  TYPE string VALUE `PO-4500-po-17`,
      pos   TYPE i,
      count TYPE i.
FIND 'po' IN text MATCH OFFSET pos.
WRITE / |{ sy-subrc } { pos }|.
FIND 'po' IN text IGNORING CASE MATCH OFFSET pos.
WRITE / |{ sy-subrc } { pos }|.
FIND ALL OCCURRENCES OF '-' IN text MATCH COUNT count.
WRITE / |{ count }|.
FIND 'SO' IN text.
WRITE / |{ sy-subrc }|.
*> 0 8
*> 0 0
*> 3
*> 4

*=== text regex
DATA: text  TYPE string VALUE `Week 07/2024 (plan)`,
      week  TYPE string,
      year  TYPE string.
FIND REGEX '([0-9]{2})/([0-9]{4})' IN text SUBMATCHES week year.
WRITE / |{ sy-subrc } { year }{ week }|.
REPLACE ALL OCCURRENCES OF REGEX '[^0-9]' IN text WITH ''.
WRITE / |{ text }|.
FIND REGEX '^[A-Z]' IN text.
WRITE / |{ sy-subrc }|.
*> 0 202407
*> 072024
*> 4

*=== text shift left
DATA: material TYPE c LENGTH 10 VALUE '0000471100',
      text     TYPE string VALUE `ABCDE`.
SHIFT material LEFT DELETING LEADING '0'.
WRITE / |[{ material }]|.
SHIFT material.
WRITE / |[{ material }]|.
SHIFT text BY 2 PLACES CIRCULAR.
WRITE / |[{ text }]|.
SHIFT text BY 3 PLACES LEFT.
WRITE / |[{ text }] { strlen( text ) }|.
*> [471100]
*> [71100]
*> [CDEAB]
*> [AB] 2

*=== text split into table
DATA: parts TYPE STANDARD TABLE OF string WITH DEFAULT KEY,
      part  TYPE string.
SPLIT `10;;30;` AT ';' INTO TABLE parts.
LOOP AT parts INTO part.
  WRITE / |{ sy-tabix } [{ part }]|.
ENDLOOP.
CONCATENATE LINES OF parts INTO part SEPARATED BY '/'.
WRITE / |{ part }|.
CLEAR part.
SPLIT part AT ';' INTO TABLE parts.
WRITE / |{ lines( parts ) }|.
*> 1 [10]
*> 2 []
*> 3 [30]
*> 10//30
*> 0

*=== text translate
DATA text TYPE c LENGTH 12 VALUE 'Mixed case-1'.
TRANSLATE text TO UPPER CASE.
WRITE / |{ text }|.
TRANSLATE text TO LOWER CASE.
WRITE / |{ text }|.
text = 'a#b#c'.
TRANSLATE text USING '#_aA'.
WRITE / |{ text }|.
*> MIXED CASE-1
*> mixed case-1
*> A_b_c
