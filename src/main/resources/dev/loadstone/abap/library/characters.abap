* Which characters BW permits, and how others are replaced.

FUNCTION rskc_allowed_char_get EXPORTING e_allowed_char TYPE clike.
  IF rskc_extra_characters CP 'ALL_CAPITAL*'.
    MESSAGE |RSKC_ALLOWED_CHAR_GET cannot list the characters of { rskc_extra_characters }| TYPE 'X'.
  ENDIF.
  e_allowed_char = ` !"%&'()*+,-./:;<=>?_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ` && rskc_extra_characters.
ENDFUNCTION.

FUNCTION rskc_chavl_of_iobj_check IMPORTING VALUE(i_chavl) TYPE string VALUE(i_iobjnm) TYPE rsiobjnm
              VALUE(i_concated_chavl) TYPE rs_bool OPTIONAL
    EXCEPTIONS chavl_not_allowed chavl_not_convexit_conform.
  DATA allowed TYPE string.
  IF i_chavl = `#` OR i_chavl CP '!*' OR contains( val = i_chavl regex = `[\x00-\x1F]` ).
    RAISE chavl_not_allowed.
  ENDIF.
  IF i_iobjnm IS NOT INITIAL AND | { rskc_lower_case } | CS | { i_iobjnm } |.
    RETURN.
  ELSEIF rskc_extra_characters CP 'ALL_CAPITAL*'.
    allowed = to_upper( i_chavl ).
  ELSE.
    CALL FUNCTION 'RSKC_ALLOWED_CHAR_GET' IMPORTING e_allowed_char = allowed.
  ENDIF.
  IF i_chavl CN allowed.
    RAISE chavl_not_allowed.
  ENDIF.
ENDFUNCTION.

FUNCTION rskc_chavl_check IMPORTING VALUE(i_chavl) TYPE string EXPORTING VALUE(e_err_subrc) TYPE i.
  CALL FUNCTION 'RSKC_CHAVL_OF_IOBJ_CHECK' EXPORTING i_chavl = i_chavl i_iobjnm = space EXCEPTIONS OTHERS = 1.
  e_err_subrc = sy-subrc.
ENDFUNCTION.

* Letters lose their accents, and control characters become the REPLACEMENT, which is given by its code.
FUNCTION scp_replace_strange_chars
    IMPORTING VALUE(intext) TYPE string VALUE(intext_lg) TYPE i DEFAULT 0 VALUE(inter_cp) TYPE numc4 OPTIONAL
              VALUE(inter_base_cp) TYPE numc4 OPTIONAL VALUE(in_cp) TYPE numc4 OPTIONAL
              VALUE(replacement) TYPE i DEFAULT 46
    EXPORTING outtext TYPE clike VALUE(outused) TYPE i VALUE(outoverflow) TYPE char1
    EXCEPTIONS invalid_codepage codepage_mismatch internal_error cannot_convert fields_not_type_c.
  CONSTANTS:
    ascii TYPE string VALUE ` !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_``` &
      `abcdefghijklmnopqrstuvwxyz{|}~`,
    accented TYPE string VALUE `ÀÁÂÃĀĂĄÇĆČĎÈÉÊËĒĖĘĚĞÌÍÎÏĪİĹĽŁÑŃŇÒÓÔÕŔŘŚŞŠŢŤÙÚÛŪŮÝŹŻŽ` &
      `àáâãāăąçćčďèéêëēėęěğìíîïīıĺľłñńňòóôõŕřśşšţťùúûūůýźżž`,
    plain TYPE string VALUE `AAAAAAACCCDEEEEEEEEGIIIIIILLLNNNOOOORRSSSTTUUUUUYZZZ` &
      `aaaaaaacccdeeeeeeeegiiiiiilllnnnoooorrsssttuuuuuyzzz`.
  IF inter_cp IS NOT INITIAL OR inter_base_cp IS NOT INITIAL OR in_cp IS NOT INITIAL
      OR replacement NOT BETWEEN 32 AND 126.
    MESSAGE `SCP_REPLACE_STRANGE_CHARS is not supported with code pages, or with a REPLACEMENT outside ASCII` TYPE 'X'.
  ENDIF.
  IF intext_lg > 0 AND intext_lg < strlen( intext ).
    intext = intext(intext_lg).
  ENDIF.
  IF intext CN ascii.
    intext = translate( val = intext from = accented to = plain ).
    REPLACE ALL OCCURRENCES OF: `Ä` IN intext WITH `Ae`, `Ö` IN intext WITH `Oe`, `Ü` IN intext WITH `Ue`,
      `ä` IN intext WITH `ae`, `ö` IN intext WITH `oe`, `ü` IN intext WITH `ue`, `ß` IN intext WITH `ss`,
      `Æ` IN intext WITH `AE`, `æ` IN intext WITH `ae`.
    replacement = replacement - 32.
    WHILE intext CN ascii.
      DATA(place) = sy-fdpos.
      IF intext+place(1) >= ` `.
        MESSAGE |SCP_REPLACE_STRANGE_CHARS: SAP's replacement for { intext+place(1) } is not known. | &
          |Replace it before the call, or define the function module in a library| TYPE 'X'.
      ENDIF.
      REPLACE SECTION OFFSET place LENGTH 1 OF intext WITH ascii+replacement(1).
    ENDWHILE.
  ENDIF.
  outtext = intext.
  outused = strlen( outtext ).
  outoverflow = xsdbool( outused < numofchar( intext ) ).
ENDFUNCTION.
