# build-aux/update-catalogs keeps POTFILES and the catalogs up to date.
catalogs = i18n.gettext(meson.project_name())[0]
locale_dir = meson.current_build_dir()
