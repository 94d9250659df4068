TYPES: BEGIN OF abap_sortorder,
         name TYPE string,
         descending TYPE abap_bool,
         astext TYPE abap_bool,
       END OF abap_sortorder,
       abap_sortorder_tab TYPE STANDARD TABLE OF abap_sortorder WITH DEFAULT KEY.

TYPES: abap_parmname TYPE c LENGTH 30,
       abap_parmkind TYPE c LENGTH 1,
       abap_excpname TYPE c LENGTH 30,
       abap_methname TYPE c LENGTH 61,
       abap_classname TYPE c LENGTH 30.
TYPES: BEGIN OF abap_parmbind,
         name TYPE abap_parmname,
         kind TYPE abap_parmkind,
         value TYPE REF TO data,
       END OF abap_parmbind,
       abap_parmbind_tab TYPE HASHED TABLE OF abap_parmbind WITH UNIQUE KEY name.
TYPES: BEGIN OF abap_excpbind,
         name TYPE abap_excpname,
         value TYPE i,
       END OF abap_excpbind,
       abap_excpbind_tab TYPE HASHED TABLE OF abap_excpbind WITH UNIQUE KEY name.

CONSTANTS: abap_func_exporting TYPE i VALUE 10,
           abap_func_importing TYPE i VALUE 20,
           abap_func_tables TYPE i VALUE 30,
           abap_func_changing TYPE i VALUE 40.
TYPES: BEGIN OF abap_func_parmbind,
         value TYPE REF TO data,
         tables_wa TYPE REF TO data,
         kind TYPE i,
         name TYPE abap_parmname,
       END OF abap_func_parmbind,
       abap_func_parmbind_tab TYPE SORTED TABLE OF abap_func_parmbind WITH UNIQUE KEY kind name.
TYPES: BEGIN OF abap_func_excpbind,
         message TYPE REF TO data,
         value TYPE i,
         name TYPE abap_excpname,
       END OF abap_func_excpbind,
       abap_func_excpbind_tab TYPE HASHED TABLE OF abap_func_excpbind WITH UNIQUE KEY name.
