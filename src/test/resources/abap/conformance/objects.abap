*=== a concrete method may call an abstract one, which the subclass implements by REDEFINITION
CLASS lcl_cleaner DEFINITION ABSTRACT.
  PUBLIC SECTION.
    METHODS run FINAL IMPORTING text TYPE string RETURNING VALUE(result) TYPE string.
  PROTECTED SECTION.
    METHODS clean ABSTRACT CHANGING text TYPE string.
ENDCLASS.
CLASS lcl_upper DEFINITION INHERITING FROM lcl_cleaner FINAL.
  PROTECTED SECTION.
    METHODS clean REDEFINITION.
ENDCLASS.
CLASS lcl_packed DEFINITION INHERITING FROM lcl_cleaner FINAL.
  PROTECTED SECTION.
    METHODS clean REDEFINITION.
ENDCLASS.
CLASS lcl_cleaner IMPLEMENTATION.
  METHOD run.
    result = text.
    clean( CHANGING text = result ).
    result = |<{ result }>|.
  ENDMETHOD.
ENDCLASS.
CLASS lcl_upper IMPLEMENTATION.
  METHOD clean. TRANSLATE text TO UPPER CASE. ENDMETHOD.
ENDCLASS.
CLASS lcl_packed IMPLEMENTATION.
  METHOD clean. CONDENSE text NO-GAPS. ENDMETHOD.
ENDCLASS.
DATA cleaner TYPE REF TO lcl_cleaner.
START-OF-SELECTION.
  cleaner = NEW lcl_upper( ).
  WRITE / |{ cleaner->run( `steel pipe` ) }|.
  cleaner = NEW lcl_packed( ).
  WRITE / |{ cleaner->run( `steel pipe` ) }|.
*> <STEEL PIPE>
*> <steelpipe>

*=== it runs once, before the first use; the superclass's runs first
CLASS lcl_reader DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA trace TYPE string.
    CLASS-METHODS class_constructor.
    METHODS constructor.
ENDCLASS.
CLASS lcl_plant_reader DEFINITION INHERITING FROM lcl_reader.
  PUBLIC SECTION.
    CLASS-METHODS class_constructor.
    METHODS constructor.
ENDCLASS.
CLASS lcl_reader IMPLEMENTATION.
  METHOD class_constructor.
    trace = trace && `static-reader;`.
  ENDMETHOD.
  METHOD constructor.
    trace = trace && `reader;`.
  ENDMETHOD.
ENDCLASS.
CLASS lcl_plant_reader IMPLEMENTATION.
  METHOD class_constructor.
    trace = trace && `static-plant;`.
  ENDMETHOD.
  METHOD constructor.
    super->constructor( ).
    trace = trace && `plant;`.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
  DATA(one) = NEW lcl_plant_reader( ).
  DATA(two) = NEW lcl_plant_reader( ).
  WRITE / |{ lcl_reader=>trace }|.
*> static-reader;static-plant;reader;plant;reader;plant;

*=== sy-subrc takes the listed number; a constructor's exception leaves the reference initial
CLASS lcl_period DEFINITION.
  PUBLIC SECTION.
    METHODS constructor IMPORTING year TYPE i EXCEPTIONS bad_year.
    METHODS name IMPORTING month TYPE i EXPORTING VALUE(text) TYPE string EXCEPTIONS too_low too_high.
  PRIVATE SECTION.
    DATA year TYPE i.
ENDCLASS.
CLASS lcl_period IMPLEMENTATION.
  METHOD constructor.
    IF year < 1900. RAISE bad_year. ENDIF.
    me->year = year.
  ENDMETHOD.
  METHOD name.
    IF month < 1. RAISE too_low. ENDIF.
    IF month > 12. RAISE too_high. ENDIF.
    text = |{ month }.{ year }|.
  ENDMETHOD.
ENDCLASS.
DATA: period TYPE REF TO lcl_period, shown TYPE string.
START-OF-SELECTION.
  CREATE OBJECT period EXPORTING year = 24 EXCEPTIONS bad_year = 3.
  WRITE / |{ sy-subrc } [{ xsdbool( period IS BOUND ) }]|.
  CREATE OBJECT period EXPORTING year = 2024 EXCEPTIONS bad_year = 3.
  WRITE / |{ sy-subrc } [{ xsdbool( period IS BOUND ) }]|.
  period->name( EXPORTING month = 5 IMPORTING text = shown EXCEPTIONS too_low = 1 OTHERS = 9 ).
  WRITE / |{ sy-subrc } { shown }|.
  CALL METHOD period->name EXPORTING month = 0 EXCEPTIONS too_low = 1 OTHERS = 9.
  WRITE / |{ sy-subrc }|.
  CALL METHOD period->name EXPORTING month = 13 EXCEPTIONS too_low = 1 OTHERS = 9.
  WRITE / |{ sy-subrc }|.
*> 3 []
*> 0 [X]
*> 0 5.2024
*> 1
*> 9

*=== it runs only when an exception leaves its TRY, before the outer handler; the object keeps its changes
CLASS lcx_full DEFINITION INHERITING FROM cx_static_check.
ENDCLASS.
CLASS lcl_batch DEFINITION.
  PUBLIC SECTION.
    DATA: rows TYPE i, tries TYPE i.
    METHODS add IMPORTING more TYPE i RAISING lcx_full.
ENDCLASS.
CLASS lcx_full IMPLEMENTATION.
ENDCLASS.
CLASS lcl_batch IMPLEMENTATION.
  METHOD add.
    tries = tries + 1.
    TRY.
        rows = rows + more.
        IF rows > 10.
          RAISE EXCEPTION TYPE lcx_full.
        ENDIF.
      CLEANUP.
        WRITE / |undo { more }|.
        rows = rows - more.
    ENDTRY.
    WRITE / |added { more }|.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
  DATA(batch) = NEW lcl_batch( ).
  TRY.
      batch->add( 8 ).
      batch->add( 5 ).
      batch->add( 1 ).
    CATCH lcx_full.
      WRITE / |full at { batch->rows } after { batch->tries } tries|.
  ENDTRY.
*> added 8
*> undo 5
*> full at 8 after 2 tries

*=== each makes an instance of its own; assigning a reference shares the instance
CLASS lcl_rate DEFINITION.
  PUBLIC SECTION.
    DATA currency TYPE c LENGTH 3 READ-ONLY.
    DATA factor TYPE i VALUE 1.
    METHODS constructor IMPORTING currency TYPE csequence.
ENDCLASS.
CLASS lcl_rate IMPLEMENTATION.
  METHOD constructor.
    me->currency = currency.
  ENDMETHOD.
ENDCLASS.
DATA: euro TYPE REF TO lcl_rate, yen TYPE REF TO lcl_rate, twin TYPE REF TO lcl_rate.
START-OF-SELECTION.
  IF euro IS NOT BOUND AND euro IS INITIAL.
    WRITE / |not bound yet|.
  ENDIF.
  CREATE OBJECT euro EXPORTING currency = 'EUR'.
  yen = NEW #( 'JPY' ).
  DATA(other) = NEW lcl_rate( currency = 'EUR' ).
  twin = euro.
  twin->factor = 100.
  WRITE / |{ euro->currency } { euro->factor }, { yen->currency } { yen->factor }, { other->currency } { other->factor }|.
  WRITE / |same [{ xsdbool( twin = euro ) }] alike [{ xsdbool( other = euro ) }]|.
  CLEAR euro.
  WRITE / |bound [{ xsdbool( euro IS BOUND ) }] twin { twin->factor }|.
*> not bound yet
*> EUR 100, JPY 1, EUR 1
*> same [X] alike []
*> bound [] twin 100

*=== EXPORTING feeds the constructor; a superclass catches; get_text can be redefined
CLASS lcx_missing DEFINITION INHERITING FROM cx_static_check.
  PUBLIC SECTION.
    DATA material TYPE string READ-ONLY.
    METHODS constructor IMPORTING material TYPE string.
    METHODS if_message~get_text REDEFINITION.
ENDCLASS.
CLASS lcx_missing IMPLEMENTATION.
  METHOD constructor.
    super->constructor( ).
    me->material = material.
  ENDMETHOD.
  METHOD if_message~get_text.
    result = |No master data for { material }|.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
  TRY.
      RAISE EXCEPTION TYPE lcx_missing EXPORTING material = `M-17`.
    CATCH lcx_missing INTO DATA(missing).
      WRITE / |{ missing->material }|.
  ENDTRY.
  DATA(prepared) = NEW lcx_missing( `M-18` ).
  TRY.
      RAISE EXCEPTION prepared.
    CATCH cx_root INTO DATA(any_error).
      WRITE / |{ any_error->get_text( ) }|.
      WRITE / |same [{ xsdbool( any_error = prepared ) }]|.
  ENDTRY.
  TRY.
      DATA(weight) = COND i( WHEN missing IS INITIAL THEN 1 ELSE THROW lcx_missing( material = `M-19` ) ).
    CATCH lcx_missing INTO missing.
      WRITE / |{ missing->material }|.
  ENDTRY.
*> M-17
*> No master data for M-18
*> same [X]
*> M-19

*=== a method may be an operand; alone as a condition it means IS NOT INITIAL
CLASS lcl_tax DEFINITION.
  PUBLIC SECTION.
    DATA: percent TYPE i, calls TYPE i.
    METHODS on IMPORTING amount TYPE i RETURNING VALUE(result) TYPE i.
    METHODS is_free RETURNING VALUE(result) TYPE abap_bool.
ENDCLASS.
CLASS lcl_tax IMPLEMENTATION.
  METHOD on.
    calls = calls + 1.
    result = amount * percent / 100.
  ENDMETHOD.
  METHOD is_free.
    result = xsdbool( percent = 0 ).
  ENDMETHOD.
ENDCLASS.
DATA: amounts TYPE STANDARD TABLE OF i WITH EMPTY KEY, total TYPE i.
START-OF-SELECTION.
  DATA(tax) = NEW lcl_tax( ).
  IF tax->is_free( ).
    WRITE / |free|.
  ENDIF.
  tax->percent = 20.
  total = 500 + tax->on( 500 ) + tax->on( tax->on( 1000 ) ).
  APPEND tax->on( 50 ) TO amounts.
  IF NOT tax->is_free( ) AND tax->on( 100 ) = 20.
    WRITE / |{ total } { amounts[ 1 ] }|.
  ENDIF.
  IF tax->is_free( ) AND tax->on( 1 ) = 0.
    WRITE / |never|.
  ENDIF.
  WRITE / |calls { tax->calls }|.
*> free
*> 640 10
*> calls 5

*=== intf~name, an alias and an interface reference all reach the same component
INTERFACE lif_named.
  DATA name TYPE string.
ENDINTERFACE.
INTERFACE lif_check.
  INTERFACES lif_named.
  CONSTANTS limit TYPE i VALUE 10.
  METHODS passes IMPORTING quantity TYPE i RETURNING VALUE(result) TYPE abap_bool.
ENDINTERFACE.
CLASS lcl_small DEFINITION.
  PUBLIC SECTION.
    INTERFACES lif_check.
    ALIASES: passes FOR lif_check~passes, name FOR lif_named~name.
ENDCLASS.
CLASS lcl_small IMPLEMENTATION.
  METHOD lif_check~passes.
    result = xsdbool( quantity <= lif_check=>limit ).
    name = name && `+`.
  ENDMETHOD.
ENDCLASS.
DATA: test TYPE REF TO lif_check, named TYPE REF TO lif_named.
START-OF-SELECTION.
  DATA(small) = NEW lcl_small( ).
  test = small.
  named = test.
  named->name = `small`.
  WRITE / |[{ test->passes( 10 ) }]|.
  WRITE / |[{ small->lif_check~passes( 11 ) }]|.
  WRITE / |[{ small->passes( 3 ) }]|.
  WRITE / |{ small->name } { small->lif_named~name } { test->lif_named~name }|.
*> [X]
*> []
*> [X]
*> small+++ small+++ small+++

*=== true for the object's class, its superclasses and interfaces; the first WHEN that fits wins
INTERFACE lif_delta.
ENDINTERFACE.
CLASS lcl_source DEFINITION.
ENDCLASS.
CLASS lcl_queue DEFINITION INHERITING FROM lcl_source.
  PUBLIC SECTION.
    INTERFACES lif_delta.
    DATA waiting TYPE i VALUE 6.
ENDCLASS.
CLASS lcl_source IMPLEMENTATION.
ENDCLASS.
CLASS lcl_queue IMPLEMENTATION.
ENDCLASS.
DATA: sources TYPE STANDARD TABLE OF REF TO object WITH EMPTY KEY, source TYPE REF TO object.
DATA queue TYPE REF TO lcl_queue.
START-OF-SELECTION.
  APPEND NEW lcl_queue( ) TO sources.
  APPEND NEW lcl_source( ) TO sources.
  LOOP AT sources INTO source.
    WRITE / |source [{ xsdbool( source IS INSTANCE OF lcl_source ) }] queue [{ xsdbool( source IS INSTANCE OF lcl_queue ) }]|.
    IF source IS NOT INSTANCE OF lif_delta.
      WRITE / |no delta|.
    ENDIF.
    CASE TYPE OF source.
      WHEN TYPE lcl_queue INTO queue.
        WRITE / |queue of { queue->waiting }|.
      WHEN TYPE lcl_source.
        WRITE / |plain source|.
      WHEN OTHERS.
        WRITE / |unknown|.
    ENDCASE.
  ENDLOOP.
*> source [X] queue [X]
*> queue of 6
*> source [X] queue []
*> no delta
*> plain source

*=== a nameless argument goes to the preferred parameter
CLASS lcl_label DEFINITION.
  PUBLIC SECTION.
    CONSTANTS english TYPE c LENGTH 1 VALUE 'E'.
    METHODS constructor IMPORTING prefix TYPE string DEFAULT `#`.
    METHODS make IMPORTING language TYPE c DEFAULT english code TYPE i OPTIONAL PREFERRED PARAMETER code
                 RETURNING VALUE(result) TYPE string.
  PRIVATE SECTION.
    DATA prefix TYPE string.
ENDCLASS.
CLASS lcl_label IMPLEMENTATION.
  METHOD constructor.
    me->prefix = prefix.
  ENDMETHOD.
  METHOD make.
    result = |{ prefix }{ code }{ language }|.
    IF code IS SUPPLIED.
      result = result && ` code`.
    ENDIF.
    IF language IS SUPPLIED.
      result = result && ` language`.
    ENDIF.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
  DATA(label) = NEW lcl_label( ).
  WRITE / |{ label->make( ) }|.
  WRITE / |{ label->make( 7 ) }|.
  label = NEW #( prefix = `No.` ).
  WRITE / |{ label->make( code = 0 language = 'D' ) }|.
*> #0E
*> #7E code
*> No.0D code language

*=== the object's class picks the method, also for a call on me; super-> runs the one above
CLASS lcl_price DEFINITION.
  PUBLIC SECTION.
    METHODS net RETURNING VALUE(result) TYPE i.
    METHODS label RETURNING VALUE(result) TYPE string.
  PROTECTED SECTION.
    DATA list TYPE i VALUE 200.
ENDCLASS.
CLASS lcl_rebate DEFINITION INHERITING FROM lcl_price.
  PUBLIC SECTION.
    METHODS net REDEFINITION.
ENDCLASS.
CLASS lcl_staff DEFINITION INHERITING FROM lcl_rebate.
  PUBLIC SECTION.
    METHODS net REDEFINITION.
ENDCLASS.
CLASS lcl_price IMPLEMENTATION.
  METHOD net. result = list. ENDMETHOD.
  METHOD label. result = |{ net( ) } of { list }|. ENDMETHOD.
ENDCLASS.
CLASS lcl_rebate IMPLEMENTATION.
  METHOD net. result = super->net( ) - 20. ENDMETHOD.
ENDCLASS.
CLASS lcl_staff IMPLEMENTATION.
  METHOD net. result = super->net( ) - list / 4. ENDMETHOD.
ENDCLASS.
DATA price TYPE REF TO lcl_price.
START-OF-SELECTION.
  CREATE OBJECT price.
  WRITE / |{ price->label( ) }|.
  CREATE OBJECT price TYPE lcl_rebate.
  WRITE / |{ price->label( ) }|.
  price = NEW lcl_staff( ).
  WRITE / |{ price->label( ) }|.
*> 200 of 200
*> 180 of 200
*> 130 of 200

*=== one instance, whose buffer outlives each call
CLASS lcl_regions DEFINITION FINAL CREATE PRIVATE.
  PUBLIC SECTION.
    DATA misses TYPE i READ-ONLY.
    CLASS-METHODS instance RETURNING VALUE(result) TYPE REF TO lcl_regions.
    METHODS region IMPORTING plant TYPE string RETURNING VALUE(result) TYPE string.
  PRIVATE SECTION.
    TYPES: BEGIN OF entry, plant TYPE string, region TYPE string, END OF entry.
    CLASS-DATA only TYPE REF TO lcl_regions.
    DATA buffer TYPE HASHED TABLE OF entry WITH UNIQUE KEY plant.
ENDCLASS.
CLASS lcl_regions IMPLEMENTATION.
  METHOD instance.
    IF only IS NOT BOUND.
      CREATE OBJECT only.
    ENDIF.
    result = only.
  ENDMETHOD.
  METHOD region.
    READ TABLE buffer INTO DATA(found) WITH TABLE KEY plant = plant.
    IF sy-subrc <> 0.
      misses = misses + 1.
      found = VALUE #( plant = plant region = |R-{ plant(2) }| ).
      INSERT found INTO TABLE buffer.
    ENDIF.
    result = found-region.
  ENDMETHOD.
ENDCLASS.
START-OF-SELECTION.
  WRITE / |{ lcl_regions=>instance( )->region( `DE01` ) }|.
  WRITE / |{ lcl_regions=>instance( )->region( `US07` ) }|.
  DATA(regions) = lcl_regions=>instance( ).
  WRITE / |{ regions->region( `DE01` ) }|.
  WRITE / |misses { lcl_regions=>instance( )->misses }|.
*> R-DE
*> R-US
*> R-DE
*> misses 2

*=== while a superclass's constructor runs, its own methods are called, also indirectly
CLASS base DEFINITION.
  PUBLIC SECTION.
    METHODS: constructor, greet, name RETURNING VALUE(result) TYPE string.
ENDCLASS.
CLASS derived DEFINITION INHERITING FROM base.
  PUBLIC SECTION.
    METHODS: constructor, name REDEFINITION.
ENDCLASS.
CLASS base IMPLEMENTATION.
  METHOD constructor. greet( ). ENDMETHOD.
  METHOD greet. WRITE name( ). ENDMETHOD.
  METHOD name. result = `base`. ENDMETHOD.
ENDCLASS.
CLASS derived IMPLEMENTATION.
  METHOD constructor. super->constructor( ). greet( ). ENDMETHOD.
  METHOD name. result = `derived`. ENDMETHOD.
ENDCLASS.
NEW derived( )->greet( ).
*> base derived derived

*=== a subclass may use the name of a private attribute, and has its own
CLASS base DEFINITION.
  PUBLIC SECTION.
    METHODS count RETURNING VALUE(result) TYPE i.
  PRIVATE SECTION.
    DATA number TYPE i VALUE 1.
ENDCLASS.
CLASS derived DEFINITION INHERITING FROM base.
  PUBLIC SECTION.
    DATA number TYPE string VALUE `own`.
ENDCLASS.
CLASS base IMPLEMENTATION.
  METHOD count. number = number + 1. result = number. ENDMETHOD.
ENDCLASS.
DATA(object) = NEW derived( ).
WRITE |{ object->count( ) } { object->number }|.
*> 2 own

*=== a redefinition passes all kinds of parameters, and its classic exception
INTERFACE step.
  METHODS run IMPORTING any TYPE any fixed TYPE i DEFAULT 3 EXPORTING VALUE(copied) TYPE i shared TYPE i
              CHANGING VALUE(total) TYPE i EXCEPTIONS refused.
ENDINTERFACE.
CLASS adder DEFINITION.
  PUBLIC SECTION.
    INTERFACES step.
ENDCLASS.
CLASS adder IMPLEMENTATION.
  METHOD step~run.
    copied = any. shared = fixed. total = total + 1.
    IF fixed IS SUPPLIED. RAISE refused. ENDIF.
  ENDMETHOD.
ENDCLASS.
DATA: one TYPE REF TO step, a TYPE i, b TYPE i, c TYPE i VALUE 10.
CREATE OBJECT one TYPE adder.
one->run( EXPORTING any = '7' IMPORTING copied = a shared = b CHANGING total = c ).
WRITE / |{ a } { b } { c }|.
one->run( EXPORTING any = 8 fixed = 4 IMPORTING copied = a shared = b CHANGING total = c EXCEPTIONS refused = 2 ).
WRITE / |{ a } { b } { c } { sy-subrc }|.
*> 7 3 11
*> 7 4 11 2

*=== an IMPORTING parameter follows the attribute that was passed
INTERFACE counting.
  DATA number TYPE i.
  METHODS raise IMPORTING seen TYPE i.
ENDINTERFACE.
CLASS counter DEFINITION.
  PUBLIC SECTION.
    DATA other TYPE string.
    INTERFACES counting.
ENDCLASS.
CLASS counter IMPLEMENTATION.
  METHOD counting~raise.
    counting~number = counting~number + 1.
    WRITE |{ seen }|.
  ENDMETHOD.
ENDCLASS.
DATA(object) = CAST counting( NEW counter( ) ).
object->raise( object->number ).
*> 1

*=== a cast to another class and a call on an initial reference raise exceptions
CLASS base DEFINITION.
  PUBLIC SECTION.
    METHODS nothing.
ENDCLASS.
CLASS derived DEFINITION INHERITING FROM base.
ENDCLASS.
CLASS base IMPLEMENTATION.
  METHOD nothing. ENDMETHOD.
ENDCLASS.
DATA: wide TYPE REF TO base, narrow TYPE REF TO derived.
narrow ?= wide.
WRITE / |[{ xsdbool( narrow IS INSTANCE OF base ) }] [{ xsdbool( wide IS INSTANCE OF derived ) }]|.
TRY. wide->nothing( ). CATCH cx_sy_ref_is_initial. WRITE / 'initial'. ENDTRY.
wide = NEW #( ).
TRY. narrow ?= wide. CATCH cx_sy_move_cast_error INTO DATA(error). WRITE / error->get_text( ). ENDTRY.
wide = NEW derived( ).
CAST derived( wide )->nothing( ).
*> [X] []
*> initial
*> A reference to BASE is no REF TO DERIVED

*=== an attribute of an initial reference ends the routine
CLASS box DEFINITION. PUBLIC SECTION. DATA content TYPE i. ENDCLASS.
DATA none TYPE REF TO box.
TRY. none->content = 1. CATCH cx_root. ENDTRY.
*! The reference before ->CONTENT is initial

*=== a constructor that raises an exception leaves the reference initial
CLASS failure DEFINITION INHERITING FROM cx_static_check. ENDCLASS.
CLASS box DEFINITION. PUBLIC SECTION. METHODS constructor RAISING failure. ENDCLASS.
CLASS box IMPLEMENTATION.
  METHOD constructor. RAISE EXCEPTION TYPE failure. ENDMETHOD.
ENDCLASS.
DATA object TYPE REF TO box.
TRY. CREATE OBJECT object. CATCH failure. WRITE |[{ xsdbool( object IS BOUND ) }]|. ENDTRY.
*> []

*=== an exception keeps the one before it
TRY.
    TRY.
        DATA(number) = 1 / 0.
      CATCH cx_sy_zerodivide INTO DATA(cause).
        RAISE EXCEPTION TYPE cx_rsrout_abort EXPORTING previous = cause.
    ENDTRY.
  CATCH cx_rsrout_abort cx_rsrout_skip_record INTO DATA(outer).
    WRITE |[{ xsdbool( outer->previous = cause ) }] [{ xsdbool( outer->previous IS INSTANCE OF cx_sy_arithmetic_error ) }]|.
ENDTRY.
*> [X] [X]

*=== an exception class as the Class Builder writes it
class ZCX_PRICE definition public inheriting from CX_STATIC_CHECK final create public .
public section.
  interfaces IF_T100_MESSAGE .
  constants:
    begin of MISSING,
      msgid type symsgid value 'ZSD',
      msgno type symsgno value '012',
      attr1 type scx_attrname value 'MATERIAL',
      attr2 type scx_attrname value '',
      attr3 type scx_attrname value '',
      attr4 type scx_attrname value '',
    end of MISSING .
  data MATERIAL type STRING .
  methods CONSTRUCTOR
    importing
      !TEXTID like IF_T100_MESSAGE=>T100KEY optional
      !PREVIOUS like PREVIOUS optional
      !MATERIAL type STRING optional .
protected section.
private section.
ENDCLASS.
CLASS ZCX_PRICE IMPLEMENTATION.
  method CONSTRUCTOR.
    CALL METHOD SUPER->CONSTRUCTOR EXPORTING PREVIOUS = PREVIOUS .
    me->MATERIAL = MATERIAL .
    clear me->textid.
    if textid is initial.
      IF_T100_MESSAGE~T100KEY = IF_T100_MESSAGE=>DEFAULT_TEXTID.
    else.
      IF_T100_MESSAGE~T100KEY = TEXTID.
    endif.
  endmethod.
ENDCLASS.
RAISE EXCEPTION TYPE zcx_price EXPORTING textid = zcx_price=>missing material = `M-1`.
*! The exception ZCX_PRICE was raised, message ZSD 012, MATERIAL = M-1

*=== classes name each other, and a friend sees private members
CLASS node DEFINITION DEFERRED.
CLASS list DEFINITION.
  PUBLIC SECTION.
    METHODS: push IMPORTING value TYPE i RETURNING VALUE(self) TYPE REF TO list, print.
  PRIVATE SECTION.
    DATA head TYPE REF TO node.
ENDCLASS.
CLASS node DEFINITION CREATE PRIVATE FRIENDS list.
  PRIVATE SECTION.
    DATA: value TYPE i, next TYPE REF TO node.
ENDCLASS.
CLASS list IMPLEMENTATION.
  METHOD push.
    DATA(added) = NEW node( ).
    added->value = value.
    added->next = head.
    head = added.
    self = me.
  ENDMETHOD.
  METHOD print.
    DATA(at) = head.
    WHILE at IS BOUND. WRITE |{ at->value }|. at = at->next. ENDWHILE.
  ENDMETHOD.
ENDCLASS.
NEW list( )->push( 1 )->push( 2 )->print( ).
*> 2 1

*=== each object has its own table, which field symbols and keys reach
CLASS bag DEFINITION.
  PUBLIC SECTION.
    DATA items TYPE SORTED TABLE OF i WITH UNIQUE KEY table_line.
    DATA: BEGIN OF label, text TYPE c LENGTH 4 VALUE 'none', END OF label.
    DATA request TYPE i.
ENDCLASS.
DATA bags TYPE STANDARD TABLE OF REF TO bag WITH EMPTY KEY.
DO 2 TIMES.
  APPEND NEW #( ) TO bags.
  INSERT sy-index INTO TABLE bags[ 1 ]->items.
ENDDO.
ASSIGN bags[ 2 ]->label-text TO FIELD-SYMBOL(<text>).
<text>+2 = 'pe'.
LOOP AT bags INTO DATA(one). WRITE |{ lines( one->items ) }{ one->label-text }|. ENDLOOP.
DELETE bags WHERE table_line->label-text = 'none'.
WRITE |{ lines( bags ) } { line_index( bags[ table_line = one ] ) }|.
*> 2none 0nope 1 1

*=== a static method of an interface belongs to each class
INTERFACE maker.
  CLASS-METHODS make RETURNING VALUE(result) TYPE string.
ENDINTERFACE.
CLASS one DEFINITION. PUBLIC SECTION. INTERFACES maker. ENDCLASS.
CLASS two DEFINITION. PUBLIC SECTION. INTERFACES maker. ENDCLASS.
CLASS one IMPLEMENTATION. METHOD maker~make. result = `1`. ENDMETHOD. ENDCLASS.
CLASS two IMPLEMENTATION. METHOD maker~make. result = `2`. ENDMETHOD. ENDCLASS.
WRITE one=>maker~make( ) && two=>maker~make( ).
*> 12

*=== objects count toward the memory limit
CLASS link DEFINITION. PUBLIC SECTION. DATA: next TYPE REF TO link, text TYPE string. ENDCLASS.
DATA first TYPE REF TO link.
DO.
  DATA(added) = NEW link( ).
  added->text = repeat( val = `x` occ = 100000 ) && sy-index.
  added->next = first.
  first = added.
ENDDO.
*! memory

*=== the methods of a calculation run before it, so an operand to their left shows their changes
CLASS counter DEFINITION. PUBLIC SECTION. DATA count TYPE i. METHODS next RETURNING VALUE(result) TYPE i. ENDCLASS.
CLASS counter IMPLEMENTATION. METHOD next. count = count + 10. result = 1. ENDMETHOD. ENDCLASS.
DATA(one) = NEW counter( ).
DATA(sum) = one->count + one->next( ).
WRITE |{ sum }|.
*> 11

*=== an assignment finds its target's object after the method has run
CLASS box DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA current TYPE REF TO box.
    DATA value TYPE i.
    CLASS-METHODS renew RETURNING VALUE(result) TYPE i.
ENDCLASS.
CLASS box IMPLEMENTATION. METHOD renew. current = NEW #( ). result = 7. ENDMETHOD. ENDCLASS.
DATA(old) = NEW box( ).
box=>current = old.
box=>current->value = box=>renew( ).
WRITE |{ old->value } { box=>current->value }|.
*> 0 7

*=== a cast may stand before the target of an assignment
CLASS box DEFINITION. PUBLIC SECTION. DATA value TYPE i. ENDCLASS.
DATA thing TYPE REF TO object.
thing = NEW box( ).
CAST box( thing )->value = 4.
WRITE |{ CAST box( thing )->value }|.
*> 4

*=== a call before a static member still runs
CLASS box DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA made TYPE i.
    CLASS-METHODS: make RETURNING VALUE(result) TYPE REF TO box, print.
ENDCLASS.
CLASS box IMPLEMENTATION.
  METHOD make. made = made + 1. result = NEW #( ). ENDMETHOD.
  METHOD print. WRITE |{ made }|. ENDMETHOD.
ENDCLASS.
DATA(seen) = box=>make( )->made.
WRITE |{ seen }|.
box=>make( )->print( ).
*> 1 2

*=== an optional method of an interface does nothing or fails, unless the class implements it
INTERFACE hooks.
  METHODS: before DEFAULT IGNORE RETURNING VALUE(result) TYPE i, after DEFAULT FAIL.
ENDINTERFACE.
CLASS lazy DEFINITION. PUBLIC SECTION. INTERFACES hooks. ENDCLASS.
CLASS keen DEFINITION. PUBLIC SECTION. INTERFACES hooks. ENDCLASS.
CLASS keen IMPLEMENTATION.
  METHOD hooks~before. result = 1. ENDMETHOD.
  METHOD hooks~after. WRITE `done`. ENDMETHOD.
ENDCLASS.
DATA all TYPE STANDARD TABLE OF REF TO hooks WITH EMPTY KEY.
all = VALUE #( ( NEW lazy( ) ) ( NEW keen( ) ) ).
LOOP AT all INTO DATA(one).
  WRITE |{ one->before( ) }|.
  TRY. one->after( ). CATCH cx_sy_dyn_call_illegal_method. WRITE `failed`. ENDTRY.
ENDLOOP.
*> 0 failed 1 done

*=== a class constructor leaves the caller's sy-subrc alone
CLASS late DEFINITION. PUBLIC SECTION. CLASS-METHODS: class_constructor, print. ENDCLASS.
CLASS late IMPLEMENTATION.
  METHOD class_constructor. FIND 'a' IN 'b'. ENDMETHOD.
  METHOD print. WRITE |{ sy-subrc }|. ENDMETHOD.
ENDCLASS.
late=>print( ).
*> 0

*=== a class sees its private members in an object of its subclass
CLASS child DEFINITION DEFERRED.
CLASS base DEFINITION.
  PUBLIC SECTION. CLASS-METHODS peek IMPORTING other TYPE REF TO child.
  PRIVATE SECTION. DATA secret TYPE i VALUE 3.
ENDCLASS.
CLASS child DEFINITION INHERITING FROM base. ENDCLASS.
CLASS base IMPLEMENTATION. METHOD peek. WRITE |{ other->secret }|. ENDMETHOD. ENDCLASS.
base=>peek( NEW #( ) ).
*> 3

*=== a friend of a subclass sees the protected members that it inherits
CLASS friend DEFINITION DEFERRED.
CLASS base DEFINITION. PROTECTED SECTION. DATA shared TYPE i VALUE 5. ENDCLASS.
CLASS child DEFINITION INHERITING FROM base FRIENDS friend. ENDCLASS.
CLASS friend DEFINITION. PUBLIC SECTION. CLASS-METHODS peek. ENDCLASS.
CLASS friend IMPLEMENTATION. METHOD peek. WRITE |{ NEW child( )->shared }|. ENDMETHOD. ENDCLASS.
friend=>peek( ).
*> 5

*=== a static method that two interfaces bring is one method
INTERFACE maker. CLASS-METHODS make. ENDINTERFACE.
INTERFACE factory. INTERFACES maker. ENDINTERFACE.
CLASS one DEFINITION. PUBLIC SECTION. INTERFACES: maker, factory. ENDCLASS.
CLASS one IMPLEMENTATION. METHOD maker~make. WRITE `made`. ENDMETHOD. ENDCLASS.
one=>maker~make( ).
*> made

*=== TYPE and LIKE reach a class's members through a reference
CLASS box DEFINITION. PUBLIC SECTION. TYPES code TYPE n LENGTH 3. DATA label TYPE c LENGTH 2. ENDCLASS.
DATA one TYPE REF TO box.
DATA: code TYPE one->code, label LIKE one->label.
code = 7.
label = 'abc'.
WRITE |{ code } { label }|.
*> 007 ab

*=== references are a sorted table's key
CLASS box DEFINITION. ENDCLASS.
DATA boxes TYPE SORTED TABLE OF REF TO box WITH UNIQUE KEY table_line.
DATA(first) = NEW box( ).
DATA(second) = NEW box( ).
DATA(third) = NEW box( ).
INSERT: second INTO TABLE boxes, third INTO TABLE boxes, first INTO TABLE boxes, second INTO TABLE boxes, first INTO TABLE boxes.
WRITE |{ lines( boxes ) } { xsdbool( line_exists( boxes[ table_line = first ] ) ) }|.
*> 3 X

*=== MESSAGE of RAISE and THROW fills the exception's message attributes
CLASS failure DEFINITION INHERITING FROM cx_static_check.
  PUBLIC SECTION. INTERFACES: if_t100_dyn_msg, if_serializable_object.
ENDCLASS.
DATA caught TYPE REF TO failure.
TRY. RAISE EXCEPTION TYPE failure MESSAGE e012(zsd) WITH 'M-1' 5. CATCH failure INTO caught. ENDTRY.
WRITE: / |{ caught->if_t100_message~t100key-msgno } { caught->if_t100_dyn_msg~msgty } { caught->if_t100_dyn_msg~msgv1 }|.
MESSAGE w013(zsd) WITH 'M-2' INTO DATA(ignored).
TRY. RAISE EXCEPTION TYPE failure USING MESSAGE. CATCH failure INTO caught. ENDTRY.
WRITE: / |{ caught->if_t100_message~t100key-msgno } { caught->if_t100_dyn_msg~msgty } { caught->if_t100_dyn_msg~msgv1 }|.
TRY.
    DATA(never) = COND i( WHEN 1 = 2 THEN 1 ELSE THROW failure( MESSAGE ID 'ZMM' TYPE 'E' NUMBER '014' ) ).
  CATCH failure INTO caught.
ENDTRY.
WRITE: / |{ caught->if_t100_message~t100key-msgid } { caught->if_t100_message~t100key-msgno }|.
*> 012 E M-1
*> 013 W M-2
*> ZMM 014

*=== the message of one of SAP's exceptions becomes part of its text
RAISE EXCEPTION TYPE cx_rsrout_abort MESSAGE e012(zsd) WITH 'M-1'.
*! message ZSD 012 M-1

*=== an exception keeps its TEXTID, and RAISE takes any operand
TRY.
    RAISE EXCEPTION TYPE cx_rsrout_abort EXPORTING textid = 'ABC'.
  CATCH cx_root INTO DATA(caught).
    WRITE |{ caught->textid }|.
ENDTRY.
TRY. RAISE EXCEPTION CAST cx_rsrout_abort( caught ). CATCH cx_rsrout_abort. WRITE `again`. ENDTRY.
*> ABC again
