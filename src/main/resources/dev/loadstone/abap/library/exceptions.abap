TYPES sotr_conc TYPE c LENGTH 32.
TYPES scx_attrname TYPE c LENGTH 255.
TYPES: BEGIN OF scx_t100key,
         msgid TYPE c LENGTH 20,
         msgno TYPE n LENGTH 3,
         attr1 TYPE scx_attrname,
         attr2 TYPE scx_attrname,
         attr3 TYPE scx_attrname,
         attr4 TYPE scx_attrname,
       END OF scx_t100key.

INTERFACE if_serializable_object.
ENDINTERFACE.

INTERFACE if_message.
  METHODS get_text RETURNING VALUE(result) TYPE string.
  METHODS get_longtext IMPORTING preserve_newlines TYPE abap_bool OPTIONAL RETURNING VALUE(result) TYPE string.
ENDINTERFACE.

INTERFACE if_t100_message.
  INTERFACES if_message.
  CONSTANTS: BEGIN OF default_textid,
               msgid TYPE c LENGTH 20 VALUE 'SY',
               msgno TYPE n LENGTH 3 VALUE '530',
               attr1 TYPE scx_attrname VALUE '',
               attr2 TYPE scx_attrname VALUE '',
               attr3 TYPE scx_attrname VALUE '',
               attr4 TYPE scx_attrname VALUE '',
             END OF default_textid.
  DATA t100key TYPE scx_t100key.
ENDINTERFACE.

INTERFACE if_t100_dyn_msg.
  INTERFACES if_t100_message.
  DATA: msgty LIKE sy-msgty, msgv1 LIKE sy-msgv1, msgv2 LIKE sy-msgv2, msgv3 LIKE sy-msgv3, msgv4 LIKE sy-msgv4.
ENDINTERFACE.

CLASS cx_root DEFINITION ABSTRACT.
  PUBLIC SECTION.
    INTERFACES if_message.
    ALIASES: get_text FOR if_message~get_text, get_longtext FOR if_message~get_longtext.
    DATA textid TYPE sotr_conc READ-ONLY.
    DATA previous TYPE REF TO cx_root READ-ONLY.
    METHODS constructor IMPORTING textid LIKE textid OPTIONAL previous LIKE previous OPTIONAL.
ENDCLASS.

CLASS cx_root IMPLEMENTATION.
  METHOD constructor.
    me->textid = textid.
    me->previous = previous.
  ENDMETHOD.

  METHOD if_message~get_text.
    result = text_of_exception( ).
  ENDMETHOD.

  METHOD if_message~get_longtext.
    result = text_of_exception( ).
  ENDMETHOD.
ENDCLASS.
