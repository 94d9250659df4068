parser grammar AbapDeclarations;

declaration
    : declarer 'BEGIN' 'OF' declaredName readOnly='READ-ONLY'? ('OCCURS' occurs=extent)?       # structureBegin
    | 'TYPES' 'BEGIN' 'OF' 'ENUM' name=word ('STRUCTURE' structure=word)? ('BASE' 'TYPE' path)? # enumBegin
    | declarer 'END' 'OF' ('ENUM' | 'MESH')? declaredName ('STRUCTURE' word)?         # structureEnd
    | 'INCLUDE' typing ('AS' group=word ('RENAMING' 'WITH' 'SUFFIX' suffix=declaredName)?)?   # include
    | declarer declaredName (TIGHT_OPEN length=extent ')')?
        (tableTyping tableOption* | typing? (typeSize | 'VALUE' values+=operand | tableOption)*) # plainDeclaration
    | 'FIELD-SYMBOLS' FIELD_SYMBOL (tableTyping | typing)?                            # fieldSymbol
    | 'RANGES' word 'FOR' path ('OCCURS' extent)?                                     # ranges
    | 'TABLES' word                                                                   # tables
    | keyword=('METHODS' | 'CLASS-METHODS') member modifiers+=('FINAL' | 'ABSTRACT' | 'REDEFINITION')*
        ('DEFAULT' modifiers+=('IGNORE' | 'FAIL'))? signature                         # methodDefinition
    | visibility=('PUBLIC' | 'PROTECTED' | 'PRIVATE') 'SECTION'                       # visibilitySection
    | 'INTERFACES' word ('ALL' 'METHODS' ('ABSTRACT' | 'FINAL') | ('ABSTRACT' | 'FINAL') 'METHODS' member+)* # interfaces
    | 'ALIASES' word 'FOR' member                                                     # aliases
    ;

declarer     : 'DATA' | 'CLASS-DATA' | 'STATICS' | 'CONSTANTS' | 'TYPES' ;
declaredName : word | NUMBER ;
typeSize     : 'LENGTH' length=operand | 'DECIMALS' decimals=operand ;
tableOption
    : 'WITH' header='HEADER' 'LINE' | 'OCCURS' occurs=extent | 'INITIAL' 'SIZE' extent | 'VALUE' 'IS' 'INITIAL'
    | readOnly='READ-ONLY'
    ;

typing : keyword=('TYPE' | 'LIKE' | 'STRUCTURE') (line='LINE' 'OF' | reference='REF' 'TO')? (path | dynamic) ;
tableTyping
    : keyword=('TYPE' | 'LIKE') (range='RANGE' 'OF' path
        | kind=('STANDARD' | 'SORTED' | 'HASHED' | 'INDEX' | 'ANY')? 'TABLE' ('OF' (reference='REF' 'TO')? (path | dynamic) tableKey*)?)
    ;
tableKey
    : 'WITH' uniqueness=('UNIQUE' | 'NON-UNIQUE')? (standard='DEFAULT' 'KEY' | 'EMPTY' 'KEY'
        | kind=('SORTED' | 'HASHED') 'KEY' name=word ('ALIAS' word)? 'COMPONENTS' column+
        | 'KEY' ('PRIMARY_KEY' ('ALIAS' word)? 'COMPONENTS')? column+)
    ;

signature : (formals | 'RAISING' raised+ | 'EXCEPTIONS' exceptions+=word+ | 'PREFERRED' 'PARAMETER' preferred=word)* ;
formals   : keyword=('IMPORTING' | 'EXPORTING' | 'CHANGING' | 'RETURNING' | 'TABLES' | 'USING') formal+ ;
formal
    : (passing=('VALUE' | 'REFERENCE') TIGHT_OPEN word ')' | word) (tableTyping | typing)?
        (optional='OPTIONAL' | 'DEFAULT' operand)?
    ;
raised    : 'RESUMABLE' TIGHT_OPEN word ')' | word ;
