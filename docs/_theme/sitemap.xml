<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for file in pages %}
  {%- set site = config.site_url or "" %}
  {%- set korean = file.page.url.removeprefix("en/") %}
  <url>
    <loc>{{ (site ~ file.page.url) | e or "./" }}</loc>
    <xhtml:link rel="alternate" hreflang="ko" href="{{ (site ~ korean) | e }}"/>
    <xhtml:link rel="alternate" hreflang="en" href="{{ (site ~ 'en/' ~ korean) | e }}"/>
  </url>
{%- endfor %}
</urlset>
