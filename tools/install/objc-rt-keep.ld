/* Read by lld alone, through the start object's .deplibs section. Unlike bfd and gold, its --gc-sections
   drops a section that only __start_ and __stop_ symbols refer to, and every class with it. */
OVERWRITE_SECTIONS {
    objc_selrefs : { KEEP(*(objc_selrefs)) }
    objc_classlist : { KEEP(*(objc_classlist)) }
    objc_nlclslist : { KEEP(*(objc_nlclslist)) }
    objc_catlist : { KEEP(*(objc_catlist)) }
    objc_nlcatlist : { KEEP(*(objc_nlcatlist)) }
    objc_classrefs : { KEEP(*(objc_classrefs)) }
    objc_superrefs : { KEEP(*(objc_superrefs)) }
    objc_protolist : { KEEP(*(objc_protolist)) }
    objc_protorefs : { KEEP(*(objc_protorefs)) }
}
