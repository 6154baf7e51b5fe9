// Built from frontend/ by `npm run build`. Includes Lit (BSD-3-Clause).
var Ho=Object.defineProperty;var Do=Object.getOwnPropertyDescriptor;var w=(t,e,s,r)=>{for(var o=r>1?void 0:r?Do(e,s):e,n=t.length-1,i;n>=0;n--)(i=t[n])&&(o=(r?i(e,s,o):i(o))||o);return r&&o&&Ho(e,s,o),o};var it=globalThis,at=it.ShadowRoot&&(it.ShadyCSS===void 0||it.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,as=Symbol(),Hs=new WeakMap,De=class{constructor(e,s,r){if(this._$cssResult$=!0,r!==as)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=s}get styleSheet(){let e=this.o,s=this.t;if(at&&e===void 0){let r=s!==void 0&&s.length===1;r&&(e=Hs.get(s)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),r&&Hs.set(s,e))}return e}toString(){return this.cssText}},Ds=t=>new De(typeof t=="string"?t:t+"",void 0,as),S=(t,...e)=>{let s=t.length===1?t[0]:e.reduce((r,o,n)=>r+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+t[n+1],t[0]);return new De(s,t,as)},Is=(t,e)=>{if(at)t.adoptedStyleSheets=e.map(s=>s instanceof CSSStyleSheet?s:s.styleSheet);else for(let s of e){let r=document.createElement("style"),o=it.litNonce;o!==void 0&&r.setAttribute("nonce",o),r.textContent=s.cssText,t.appendChild(r)}},ls=at?t=>t:t=>t instanceof CSSStyleSheet?(e=>{let s="";for(let r of e.cssRules)s+=r.cssText;return Ds(s)})(t):t;var{is:Io,defineProperty:qo,getOwnPropertyDescriptor:Uo,getOwnPropertyNames:Vo,getOwnPropertySymbols:Go,getPrototypeOf:Fo}=Object,lt=globalThis,qs=lt.trustedTypes,Bo=qs?qs.emptyScript:"",Wo=lt.reactiveElementPolyfillSupport,Ie=(t,e)=>t,qe={toAttribute(t,e){switch(e){case Boolean:t=t?Bo:null;break;case Object:case Array:t=t==null?t:JSON.stringify(t)}return t},fromAttribute(t,e){let s=t;switch(e){case Boolean:s=t!==null;break;case Number:s=t===null?null:Number(t);break;case Object:case Array:try{s=JSON.parse(t)}catch{s=null}}return s}},ct=(t,e)=>!Io(t,e),Us={attribute:!0,type:String,converter:qe,reflect:!1,useDefault:!1,hasChanged:ct};Symbol.metadata??=Symbol("metadata"),lt.litPropertyMetadata??=new WeakMap;var B=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,s=Us){if(s.state&&(s.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((s=Object.create(s)).wrapped=!0),this.elementProperties.set(e,s),!s.noAccessor){let r=Symbol(),o=this.getPropertyDescriptor(e,r,s);o!==void 0&&qo(this.prototype,e,o)}}static getPropertyDescriptor(e,s,r){let{get:o,set:n}=Uo(this.prototype,e)??{get(){return this[s]},set(i){this[s]=i}};return{get:o,set(i){let a=o?.call(this);n?.call(this,i),this.requestUpdate(e,a,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??Us}static _$Ei(){if(this.hasOwnProperty(Ie("elementProperties")))return;let e=Fo(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(Ie("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Ie("properties"))){let s=this.properties,r=[...Vo(s),...Go(s)];for(let o of r)this.createProperty(o,s[o])}let e=this[Symbol.metadata];if(e!==null){let s=litPropertyMetadata.get(e);if(s!==void 0)for(let[r,o]of s)this.elementProperties.set(r,o)}this._$Eh=new Map;for(let[s,r]of this.elementProperties){let o=this._$Eu(s,r);o!==void 0&&this._$Eh.set(o,s)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let s=[];if(Array.isArray(e)){let r=new Set(e.flat(1/0).reverse());for(let o of r)s.unshift(ls(o))}else e!==void 0&&s.push(ls(e));return s}static _$Eu(e,s){let r=s.attribute;return r===!1?void 0:typeof r=="string"?r:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,s=this.constructor.elementProperties;for(let r of s.keys())this.hasOwnProperty(r)&&(e.set(r,this[r]),delete this[r]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Is(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,s,r){this._$AK(e,r)}_$ET(e,s){let r=this.constructor.elementProperties.get(e),o=this.constructor._$Eu(e,r);if(o!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:qe).toAttribute(s,r.type);this._$Em=e,n==null?this.removeAttribute(o):this.setAttribute(o,n),this._$Em=null}}_$AK(e,s){let r=this.constructor,o=r._$Eh.get(e);if(o!==void 0&&this._$Em!==o){let n=r.getPropertyOptions(o),i=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:qe;this._$Em=o;let a=i.fromAttribute(s,n.type);this[o]=a??this._$Ej?.get(o)??a,this._$Em=null}}requestUpdate(e,s,r,o=!1,n){if(e!==void 0){let i=this.constructor;if(o===!1&&(n=this[e]),r??=i.getPropertyOptions(e),!((r.hasChanged??ct)(n,s)||r.useDefault&&r.reflect&&n===this._$Ej?.get(e)&&!this.hasAttribute(i._$Eu(e,r))))return;this.C(e,s,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,s,{useDefault:r,reflect:o,wrapped:n},i){r&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,i??s??this[e]),n!==!0||i!==void 0)||(this._$AL.has(e)||(this.hasUpdated||r||(s=void 0),this._$AL.set(e,s)),o===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(s){Promise.reject(s)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[o,n]of this._$Ep)this[o]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[o,n]of r){let{wrapped:i}=n,a=this[o];i!==!0||this._$AL.has(o)||a===void 0||this.C(o,void 0,n,a)}}let e=!1,s=this._$AL;try{e=this.shouldUpdate(s),e?(this.willUpdate(s),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(s)):this._$EM()}catch(r){throw e=!1,this._$EM(),r}e&&this._$AE(s)}willUpdate(e){}_$AE(e){this._$EO?.forEach(s=>s.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(s=>this._$ET(s,this[s])),this._$EM()}updated(e){}firstUpdated(e){}};B.elementStyles=[],B.shadowRootOptions={mode:"open"},B[Ie("elementProperties")]=new Map,B[Ie("finalized")]=new Map,Wo?.({ReactiveElement:B}),(lt.reactiveElementVersions??=[]).push("2.1.2");var ds=globalThis,Vs=t=>t,dt=ds.trustedTypes,Gs=dt?dt.createPolicy("lit-html",{createHTML:t=>t}):void 0,hs="$lit$",W=`lit$${Math.random().toFixed(9).slice(2)}$`,ps="?"+W,Qo=`<${ps}>`,de=document,Ve=()=>de.createComment(""),Ge=t=>t===null||typeof t!="object"&&typeof t!="function",us=Array.isArray,Ys=t=>us(t)||typeof t?.[Symbol.iterator]=="function",cs=`[ 	
\f\r]`,Ue=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Fs=/-->/g,Bs=/>/g,le=RegExp(`>|${cs}(?:([^\\s"'>=/]+)(${cs}*=${cs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ws=/'/g,Qs=/"/g,Ks=/^(?:script|style|textarea|title)$/i,ms=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),f=ms(1),u=ms(2),yi=ms(3),Q=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),Zs=new WeakMap,ce=de.createTreeWalker(de,129);function Xs(t,e){if(!us(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Gs!==void 0?Gs.createHTML(e):e}var Js=(t,e)=>{let s=t.length-1,r=[],o,n=e===2?"<svg>":e===3?"<math>":"",i=Ue;for(let a=0;a<s;a++){let l=t[a],c,h,d=-1,p=0;for(;p<l.length&&(i.lastIndex=p,h=i.exec(l),h!==null);)p=i.lastIndex,i===Ue?h[1]==="!--"?i=Fs:h[1]!==void 0?i=Bs:h[2]!==void 0?(Ks.test(h[2])&&(o=RegExp("</"+h[2],"g")),i=le):h[3]!==void 0&&(i=le):i===le?h[0]===">"?(i=o??Ue,d=-1):h[1]===void 0?d=-2:(d=i.lastIndex-h[2].length,c=h[1],i=h[3]===void 0?le:h[3]==='"'?Qs:Ws):i===Qs||i===Ws?i=le:i===Fs||i===Bs?i=Ue:(i=le,o=void 0);let b=i===le&&t[a+1].startsWith("/>")?" ":"";n+=i===Ue?l+Qo:d>=0?(r.push(c),l.slice(0,d)+hs+l.slice(d)+W+b):l+W+(d===-2?a:b)}return[Xs(t,n+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),r]},Fe=class t{constructor({strings:e,_$litType$:s},r){let o;this.parts=[];let n=0,i=0,a=e.length-1,l=this.parts,[c,h]=Js(e,s);if(this.el=t.createElement(c,r),ce.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=ce.nextNode())!==null&&l.length<a;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(hs)){let p=h[i++],b=o.getAttribute(d).split(W),y=/([.?@])?(.*)/.exec(p);l.push({type:1,index:n,name:y[2],strings:b,ctor:y[1]==="."?pt:y[1]==="?"?ut:y[1]==="@"?mt:pe}),o.removeAttribute(d)}else d.startsWith(W)&&(l.push({type:6,index:n}),o.removeAttribute(d));if(Ks.test(o.tagName)){let d=o.textContent.split(W),p=d.length-1;if(p>0){o.textContent=dt?dt.emptyScript:"";for(let b=0;b<p;b++)o.append(d[b],Ve()),ce.nextNode(),l.push({type:2,index:++n});o.append(d[p],Ve())}}}else if(o.nodeType===8)if(o.data===ps)l.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(W,d+1))!==-1;)l.push({type:7,index:n}),d+=W.length-1}n++}}static createElement(e,s){let r=de.createElement("template");return r.innerHTML=e,r}};function he(t,e,s=t,r){if(e===Q)return e;let o=r!==void 0?s._$Co?.[r]:s._$Cl,n=Ge(e)?void 0:e._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(t),o._$AT(t,s,r)),r!==void 0?(s._$Co??=[])[r]=o:s._$Cl=o),o!==void 0&&(e=he(t,o._$AS(t,e.values),o,r)),e}var ht=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:r}=this._$AD,o=(e?.creationScope??de).importNode(s,!0);ce.currentNode=o;let n=ce.nextNode(),i=0,a=0,l=r[0];for(;l!==void 0;){if(i===l.index){let c;l.type===2?c=new we(n,n.nextSibling,this,e):l.type===1?c=new l.ctor(n,l.name,l.strings,this,e):l.type===6&&(c=new ft(n,this,e)),this._$AV.push(c),l=r[++a]}i!==l?.index&&(n=ce.nextNode(),i++)}return ce.currentNode=de,o}p(e){let s=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(e,r,s),s+=r.strings.length-2):r._$AI(e[s])),s++}},we=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,r,o){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=he(this,e,s),Ge(e)?e===m||e==null||e===""?(this._$AH!==m&&this._$AR(),this._$AH=m):e!==this._$AH&&e!==Q&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ys(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==m&&Ge(this._$AH)?this._$AA.nextSibling.data=e:this.T(de.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:r}=e,o=typeof r=="number"?this._$AC(e):(r.el===void 0&&(r.el=Fe.createElement(Xs(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(s);else{let n=new ht(o,this),i=n.u(this.options);n.p(s),this.T(i),this._$AH=n}}_$AC(e){let s=Zs.get(e.strings);return s===void 0&&Zs.set(e.strings,s=new Fe(e)),s}k(e){us(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,r,o=0;for(let n of e)o===s.length?s.push(r=new t(this.O(Ve()),this.O(Ve()),this,this.options)):r=s[o],r._$AI(n),o++;o<s.length&&(this._$AR(r&&r._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let r=Vs(e).nextSibling;Vs(e).remove(),e=r}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},pe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,r,o,n){this.type=1,this._$AH=m,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=m}_$AI(e,s=this,r,o){let n=this.strings,i=!1;if(n===void 0)e=he(this,e,s,0),i=!Ge(e)||e!==this._$AH&&e!==Q,i&&(this._$AH=e);else{let a=e,l,c;for(e=n[0],l=0;l<n.length-1;l++)c=he(this,a[r+l],s,l),c===Q&&(c=this._$AH[l]),i||=!Ge(c)||c!==this._$AH[l],c===m?e=m:e!==m&&(e+=(c??"")+n[l+1]),this._$AH[l]=c}i&&!o&&this.j(e)}j(e){e===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},pt=class extends pe{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===m?void 0:e}},ut=class extends pe{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==m)}},mt=class extends pe{constructor(e,s,r,o,n){super(e,s,r,o,n),this.type=5}_$AI(e,s=this){if((e=he(this,e,s,0)??m)===Q)return;let r=this._$AH,o=e===m&&r!==m||e.capture!==r.capture||e.once!==r.once||e.passive!==r.passive,n=e!==m&&(r===m||o);o&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ft=class{constructor(e,s,r){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(e){he(this,e)}},er={M:hs,P:W,A:ps,C:1,L:Js,R:ht,D:Ys,V:he,I:we,H:pe,N:ut,U:mt,B:pt,F:ft},Zo=ds.litHtmlPolyfillSupport;Zo?.(Fe,we),(ds.litHtmlVersions??=[]).push("3.3.3");var tr=(t,e,s)=>{let r=s?.renderBefore??e,o=r._$litPart$;if(o===void 0){let n=s?.renderBefore??null;r._$litPart$=o=new we(e.insertBefore(Ve(),n),n,void 0,s??{})}return o._$AI(t),o};var fs=globalThis,D=class extends B{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let s=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=tr(s,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return Q}};D._$litElement$=!0,D.finalized=!0,fs.litElementHydrateSupport?.({LitElement:D});var Yo=fs.litElementPolyfillSupport;Yo?.({LitElement:D});(fs.litElementVersions??=[]).push("4.2.2");var F=t=>(e,s)=>{s!==void 0?s.addInitializer(()=>{customElements.define(t,e)}):customElements.define(t,e)};var Ko={attribute:!0,type:String,converter:qe,reflect:!1,hasChanged:ct},Xo=(t=Ko,e,s)=>{let{kind:r,metadata:o}=s,n=globalThis.litPropertyMetadata.get(o);if(n===void 0&&globalThis.litPropertyMetadata.set(o,n=new Map),r==="setter"&&((t=Object.create(t)).wrapped=!0),n.set(s.name,t),r==="accessor"){let{name:i}=s;return{set(a){let l=e.get.call(this);e.set.call(this,a),this.requestUpdate(i,l,t,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,t,a),a}}}if(r==="setter"){let{name:i}=s;return function(a){let l=this[i];e.call(this,a),this.requestUpdate(i,l,t,!0,a)}}throw Error("Unsupported decorator location: "+r)};function R(t){return(e,s)=>typeof s=="object"?Xo(t,e,s):((r,o,n)=>{let i=o.hasOwnProperty(n);return o.constructor.createProperty(n,r),i?Object.getOwnPropertyDescriptor(o,n):void 0})(t,e,s)}function O(t){return R({...t,state:!0,attribute:!1})}var ue=(t,e,s)=>(s.configurable=!0,s.enumerable=!0,Reflect.decorate&&typeof e!="object"&&Object.defineProperty(t,e,s),s);function sr(t,e){return(s,r,o)=>{let n=i=>i.renderRoot?.querySelector(t)??null;if(e){let{get:i,set:a}=typeof r=="object"?s:o??(()=>{let l=Symbol();return{get(){return this[l]},set(c){this[l]=c}}})();return ue(s,r,{get(){let l=i.call(this);return l===void 0&&(l=n(this),(l!==null||this.hasUpdated)&&a.call(this,l)),l}})}return ue(s,r,{get(){return n(this)}})}}var gt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},me=t=>(...e)=>({_$litDirective$:t,values:e}),te=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,s,r){this._$Ct=e,this._$AM=s,this._$Ci=r}_$AS(e,s){return this.update(e,s)}update(e,s){return this.render(...s)}};var rr="important",Jo=" !"+rr,j=me(class extends te{constructor(t){if(super(t),t.type!==gt.ATTRIBUTE||t.name!=="style"||t.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(t){return Object.keys(t).reduce((e,s)=>{let r=t[s];return r==null?e:e+`${s=s.includes("-")?s:s.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(t,[e]){let{style:s}=t.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(e)),this.render(e);for(let r of this.ft)e[r]==null&&(this.ft.delete(r),r.includes("-")?s.removeProperty(r):s[r]=null);for(let r in e){let o=e[r];if(o!=null){this.ft.add(r);let n=typeof o=="string"&&o.endsWith(Jo);r.includes("-")||n?s.setProperty(r,n?o.slice(0,-11):o,n?rr:""):s[r]=o}}return Q}});function $t(t,e){let s=t.entities[e];return s?.platform==="assist_moods"&&s.translation_key==="mood"}function ke(t,e){let{language:s,time_format:r,time_zone:o}=t.locale;return new Intl.DateTimeFormat(r==="system"?void 0:s,{hourCycle:r==="12"?"h12":r==="24"?"h23":void 0,timeZone:o==="server"?t.config.time_zone:void 0,...e})}var yt=t=>String(t?.message??t);var or={energy:"Energie",warmth:"Wärme",score:"Punktzahl",grid:"Stimmungsraster",now:"Jetzt",rest:"Ruhepunkt",reset:"Zurücksetzen",moodsOff:"Stimmungen sind aus",focusing:"Stimmung pausiert",backIn:t=>`zurück in ${t}`,lastMessage:"Letzte Nachricht",noReading:"Keine seit dem letzten Neustart.",notReading:"Zuneigung ist aus, daher wird nichts gelesen.",ratings:["Neutral","Freundlich","Lieb","Sehr lieb"],hostile:"Feindselig",amends:"Versöhnung",readers:{builtin:"eingebauter Leser",model:"Sprachmodell"},lately:t=>`Was ${t} bewegt hat`,noShifts:"Hier sind keine Änderungen verzeichnet.",earlier:"Frühere Änderungen",later:"Spätere Änderungen",shifts:t=>t===1?"1 Änderung":`${t} Änderungen`,guests:{dials:"Die Skalen werden Gästen nicht gezeigt.",history:"Der Verlauf wird Gästen nicht gezeigt."},looks:{woman:"Frau",man:"Mann",robot:"Roboter",orb:"Kugel"},talk:{start:t=>`Mit ${t} sprechen`,stopListening:"Zuhören beenden",interrupt:t=>`${t} unterbrechen`,heard:"Gehört",type:"Stattdessen tippen",message:t=>`Nachricht an ${t}`,send:"Senden",troubles:{insecure:"Browser erlauben das Mikrofon nur über HTTPS, und diese Seite kam über HTTP. Du kannst stattdessen tippen.",refused:"Das Mikrofon ist gesperrt. Erlaube es in den Website-Einstellungen des Browsers oder tippe stattdessen.",no_microphone:"Es ließ sich kein Mikrofon öffnen. Du kannst stattdessen tippen.",no_pipeline:"Kein Sprachassistent nutzt diese Figur. Lege einen unter Einstellungen > Sprachassistenten an.",no_speech_to_text:"Dieser Sprachassistent hat keine Spracherkennung. Du kannst stattdessen tippen.",not_heard:"Es waren keine Worte zu hören. Versuche es noch einmal.",no_sound:"Die Antwort ließ sich nicht abspielen.",offline:"Die Verbindung zu Home Assistant ist unterbrochen.",failed:"Das hat nicht geklappt."}},historyOf:t=>`Stimmungen von ${t}`,range:t=>t===1?"24 Std.":`${t} Tage`,chart:"Punktzahl, Energie und Wärme im Verlauf. Die Pfeiltasten wechseln zwischen Ereignissen.",activity:{idle:"Bereit",listening:"Hört zu",processing:"Denkt nach",responding:"Spricht",away:"Weggegangen"},preview:{live:"Live",moods:"Stimmungen",activity:"Im Gespräch",feelings:"Gefühle",gestures:"Gesten",emotes:"Emotes"},cards:{portrait:{name:"Porträt",description:"Ein Gesicht zum Ansprechen, live, mit Stimmungen, Gefühlen und Gesten."},dials:{name:"Skalen",description:"Der Platz im Stimmungsraster und die letzten Änderungen."},history:{name:"Verlauf",description:"Ein Tag, eine Woche oder ein Monat, mit dem Grund jeder Änderung."}},labels:{entity:"Stimmungssensor",name:"Titel",hair_color:"Haare",skin_color:"Haut",eye_color:"Augen",sweater_color:"Kleidung",look:"Aussehen",talk:"Zum Sprechen antippen",captions:"Untertitel",satellite_captions:"Untertitel eines Satelliten",pictures:"Bilderordner",preview:"Vorschau-Schaltflächen",days:"Zeitraum"},helpers:{look:"Leer lassen für das Aussehen, das zur Figur passt.",captions:"Zeigt, was auf dieser Karte gehört und gesagt wird.",satellite_captions:"Zeigt, was am Satelliten gehört und gesagt wird, der in den Optionen von Assist Moods gewählt ist.",pictures:"Optional. Ein Ordner in assist_moods/emotes mit einem Bild je Stimmung, etwa happy.png, statt der Zeichnung.",preview:"Probiere jede Stimmung, jedes Gefühl, jede Geste und jedes Emote aus. Die echte Stimmung bleibt."},problems:{look:t=>`look muss einer dieser Werte sein: ${t}.`,strays:t=>`Diese Bilder heißen nicht wie eine Stimmung und erscheinen daher nie: ${t}`,unused:t=>`Die Stimmungsdatei nutzt diese Emotes nicht, sie erscheinen daher nie: ${t}`,no_satellite:"Wähle einen Satelliten für Untertitel unter Geräte & Dienste > Assist Moods > Konfigurieren.",no_entity:"Wähle den Stimmungssensor in den Einstellungen dieser Karte.",missing:t=>`${t} gibt es nicht. Wähle den Stimmungssensor in den Einstellungen dieser Karte.`,not_ours:t=>`${t} gehört nicht zu Assist Moods. Wähle den Stimmungssensor in den Einstellungen dieser Karte.`,not_loaded:t=>`Warte auf ${t}. Falls das anhält, prüfe Assist Moods unter Geräte & Dienste.`,file:t=>`Die Stimmungsdatei enthält einen Fehler, daher gilt die letzte gültige Fassung: ${t}`,image:t=>`${t} lässt sich nicht anzeigen. Speichere das Bild erneut.`,unknown:t=>`Die Stimmungsdatei nennt Gesten oder Emotes, die es nicht gibt: ${t}`,pictures:t=>`In assist_moods/emotes/${t} liegen keine Bilder.`,history:t=>`Der Verlauf ließ sich nicht laden: ${t}`,colour:t=>`${t} muss eine Farbe sein, etwa "#7c5cc8" (in Anführungszeichen) oder [124, 92, 200].`,days:"days muss 1, 7 oder 30 sein."},words:{walked_away:"weggegangen",sad:"traurig",annoyed:"genervt",mad:"wütend",tired:"müde",calm:"ruhig",focused:"konzentriert",sleepy:"schläfrig",happy:"fröhlich",excited:"begeistert",cuddly:"kuschelig",loving:"liebevoll",flirty:"frech",laughing:"lachend",surprised:"überrascht",embarrassed:"verlegen",touched:"gerührt",playful:"verspielt",curious:"neugierig",confused:"verwirrt",even:"ausgeglichen",wired:"aufgedreht",cool:"kühl",neutral:"neutral",warm:"warm","very warm":"sehr warm",withdrawn:"verschlossen",cautious:"vorsichtig",steady:"stabil",engaged:"lebhaft",heightened:"überschwänglich"},masculineWords:{},causes:{time:"die Tageszeit",drift:"zur Ruhe gekommen",settings:"geänderte Einstellungen",reset:"zurückgesetzt",set_mood:"die Stimmung wurde gesetzt",nudge:"ein Anstoß",feeling:"ein flüchtiges Gefühl",focus:"um Konzentration gebeten",own_request:"auf eigenen Wunsch",tempo:"ein schnelles Hin und Her",failure:"eine fehlgeschlagene Anfrage",command:"ein ausgeführter Befehl",conversation:"ein richtiges Gespräch",clean_run:"zehn Anfragen ohne Fehler",topic_fatigue:"wieder dasselbe Thema",unanswered:"eine unbeantwortete Frage",talked_over:"beim Sprechen unterbrochen",busy_room:"ein lebhafter Chat",fresh_start:"ein frischer Start",homecoming:"jemand ist heimgekommen",reunion:"ein Wiedersehen",gaming:"Gesellschaft nach langem Spielen",kindness:"liebe Worte",hostility:"verletzende Worte",lively_exchange:"ein belebender Austausch",wearing_exchange:"ein anstrengender Austausch",walked_away:"nach verletzenden Worten weggegangen",came_back:"zurückgekommen"}};var Be={energy:"Energy",warmth:"Warmth",score:"Score",grid:"Mood grid",now:"Now",rest:"Resting point",reset:"Reset",moodsOff:"Moods are off",focusing:"mood set aside",backIn:t=>`back in ${t}`,lastMessage:"Last message",noReading:"None since the last restart.",notReading:"Affection is off, so nothing is read.",ratings:["Neutral","Friendly","Kind","Very kind"],hostile:"Hostile",amends:"making up",readers:{builtin:"built-in reader",model:"model reader"},lately:t=>`What moved ${t}`,noShifts:"No shifts are recorded here.",earlier:"Earlier shifts",later:"Later shifts",shifts:t=>t===1?"1 shift":`${t} shifts`,guests:{dials:"The dials are not shown to guests.",history:"The history is not shown to guests."},looks:{woman:"Woman",man:"Man",robot:"Robot",orb:"Orb"},talk:{start:t=>`Talk to ${t}`,stopListening:"Stop listening",interrupt:t=>`Interrupt ${t}`,heard:"Heard",type:"Type instead",message:t=>`Message to ${t}`,send:"Send",troubles:{insecure:"Browsers allow the microphone only over HTTPS, and this page came over plain HTTP. You can type instead.",refused:"The microphone is blocked. Allow it in this browser's site settings, or type instead.",no_microphone:"No microphone could be opened. You can type instead.",no_pipeline:"No voice assistant uses this character. Add one under Settings > Voice assistants.",no_speech_to_text:"This voice assistant has no speech-to-text. You can type instead.",not_heard:"No words were heard. Tap to try again.",no_sound:"The reply could not be played.",offline:"The connection to Home Assistant is lost.",failed:"That did not work."}},historyOf:t=>`${t}'s moods`,range:t=>t===1?"24 h":`${t} days`,chart:"Score, energy and warmth over time. The arrow keys move between groups of shifts.",activity:{idle:"Idle",listening:"Listening",processing:"Thinking",responding:"Speaking",away:"Walked away"},preview:{live:"Live",moods:"Moods",activity:"In a conversation",feelings:"Feelings",gestures:"Gestures",emotes:"Emotes"},cards:{portrait:{name:"portrait",description:"A live face that you can talk to, with moods, feelings and gestures."},dials:{name:"dials",description:"The place on the mood grid, and the latest shifts."},history:{name:"history",description:"A day, week or month, with the cause of each shift."}},labels:{entity:"Mood sensor",name:"Title",hair_color:"Hair",skin_color:"Skin",eye_color:"Eyes",sweater_color:"Clothes",look:"Look",talk:"Tap to talk",captions:"Captions",satellite_captions:"Captions from a satellite",pictures:"Folder of pictures",preview:"Preview buttons",days:"Period"},helpers:{look:"Leave it empty for the look that suits the character.",captions:"Shows what is heard and said on this card.",satellite_captions:"Shows what is heard and said at the satellite chosen in the Assist Moods options.",pictures:"Optional. A folder in assist_moods/emotes with a picture for each mood, such as happy.png, to show in place of the drawing.",preview:"Try each mood, feeling, gesture and emote. The real mood does not change."},problems:{look:t=>`look must be one of: ${t}.`,strays:t=>`These pictures are not named after a mood, so they never show: ${t}`,unused:t=>`The moods file does not use these emotes, so they never show: ${t}`,no_satellite:"Choose a satellite for captions under Devices & services > Assist Moods > Configure.",no_entity:"Choose the mood sensor in this card's settings.",missing:t=>`${t} does not exist. Choose the mood sensor in this card's settings.`,not_ours:t=>`${t} does not belong to Assist Moods. Choose the mood sensor in this card's settings.`,not_loaded:t=>`Waiting for ${t}. If this lasts, check Assist Moods under Devices & services.`,file:t=>`The moods file has an error, so the last good version is in use: ${t}`,image:t=>`${t} cannot be shown. Save the image again.`,unknown:t=>`The moods file names gestures or emotes that do not exist: ${t}`,pictures:t=>`There are no pictures in assist_moods/emotes/${t}.`,history:t=>`The history could not be loaded: ${t}`,colour:t=>`${t} must be a colour, such as "#7c5cc8" (in quotes) or [124, 92, 200].`,days:"days must be 1, 7 or 30."},words:{walked_away:"walked away",flirty:"cheeky"},masculineWords:{},causes:{time:"time passing",drift:"settling back",settings:"a change of settings",reset:"a reset",set_mood:"the mood was set",nudge:"a nudge",feeling:"a passing feeling",focus:"asked to focus",own_request:"a change by choice",tempo:"a quick back-and-forth",failure:"a turn that failed",command:"a command carried out",conversation:"a real conversation",clean_run:"ten turns without a failure",topic_fatigue:"the same subject again",unanswered:"a question left unanswered",talked_over:"being talked over",busy_room:"a lively chat room",fresh_start:"a fresh start",homecoming:"someone came home",reunion:"a reunion",gaming:"company after a long game",kindness:"kind words",hostility:"hostile words",lively_exchange:"a lively exchange",wearing_exchange:"a wearing exchange",walked_away:"walked away after hostile words",came_back:"came back"}};var nr={energy:"Energía",warmth:"Calidez",score:"Puntuación",grid:"Cuadrícula de ánimos",now:"Ahora",rest:"Punto de reposo",reset:"Restablecer",moodsOff:"Ánimos desactivados",focusing:"ánimo en pausa",backIn:t=>`vuelve en ${t}`,lastMessage:"Último mensaje",noReading:"Ninguno desde el último reinicio.",notReading:"El afecto está desactivado: no se lee nada.",ratings:["Neutro","Amable","Cariñoso","Muy cariñoso"],hostile:"Hostil",amends:"hace las paces",readers:{builtin:"lector integrado",model:"modelo de lenguaje"},lately:t=>`Lo que ha afectado a ${t}`,noShifts:"Aquí no hay cambios registrados.",earlier:"Cambios anteriores",later:"Cambios posteriores",shifts:t=>t===1?"1 cambio":`${t} cambios`,guests:{dials:"Los indicadores no se muestran a los invitados.",history:"El historial no se muestra a los invitados."},looks:{woman:"Mujer",man:"Hombre",robot:"Robot",orb:"Esfera"},talk:{start:t=>`Hablar con ${t}`,stopListening:"Dejar de escuchar",interrupt:t=>`Interrumpir a ${t}`,heard:"Oído",type:"Escribir",message:t=>`Mensaje para ${t}`,send:"Enviar",troubles:{insecure:"Los navegadores solo permiten el micrófono con HTTPS, y esta página usa HTTP. Puedes escribir en su lugar.",refused:"El micrófono está bloqueado. Permítelo en los ajustes del sitio o escribe en su lugar.",no_microphone:"No se pudo abrir ningún micrófono. Puedes escribir en su lugar.",no_pipeline:"Ningún asistente de voz usa este personaje. Añade uno en Ajustes > Asistentes de voz.",no_speech_to_text:"Este asistente de voz no tiene reconocimiento de voz. Puedes escribir en su lugar.",not_heard:"No se oyó ninguna palabra. Toca para intentarlo de nuevo.",no_sound:"No se pudo reproducir la respuesta.",offline:"Se ha perdido la conexión con Home Assistant.",failed:"No ha funcionado."}},historyOf:t=>`Ánimos de ${t}`,range:t=>t===1?"24 h":`${t} días`,chart:"Puntuación, energía y calidez en el tiempo. Las flechas pasan de un evento a otro.",activity:{idle:"En espera",listening:"Escuchando",processing:"Pensando",responding:"Hablando",away:"Se ha ido"},preview:{live:"En directo",moods:"Ánimos",activity:"En conversación",feelings:"Emociones",gestures:"Gestos",emotes:"Emotes"},cards:{portrait:{name:"retrato",description:"Una cara en directo con la que hablar, con ánimos, emociones y gestos."},dials:{name:"indicadores",description:"Su lugar en la cuadrícula de ánimos y los últimos cambios."},history:{name:"historial",description:"Su día, semana o mes, con la causa de cada cambio."}},labels:{entity:"Sensor de ánimo",name:"Título",hair_color:"Pelo",skin_color:"Piel",eye_color:"Ojos",sweater_color:"Ropa",look:"Aspecto",talk:"Tocar para hablar",captions:"Subtítulos",satellite_captions:"Subtítulos de un satélite",pictures:"Carpeta de imágenes",preview:"Botones de vista previa",days:"Periodo"},helpers:{look:"Déjalo vacío para usar el aspecto que va con el personaje.",captions:"Muestra lo que se oye y se dice en esta tarjeta.",satellite_captions:"Muestra lo que se oye y se dice en el satélite elegido en las opciones de Assist Moods.",pictures:"Opcional. Una carpeta en assist_moods/emotes con una imagen por ánimo, como happy.png, en lugar del dibujo.",preview:"Prueba cada ánimo, emoción, gesto y emote. Su ánimo real no cambia."},problems:{look:t=>`look debe ser uno de estos: ${t}.`,strays:t=>`Estas imágenes no llevan el nombre de un ánimo, así que nunca se muestran: ${t}`,unused:t=>`El archivo de ánimos no usa estos emotes, así que nunca se muestran: ${t}`,no_satellite:"Elige un satélite para los subtítulos en Dispositivos y servicios > Assist Moods > Configurar.",no_entity:"Elige su sensor de ánimo en los ajustes de esta tarjeta.",missing:t=>`${t} no existe. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_ours:t=>`${t} no pertenece a Assist Moods. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_loaded:t=>`Esperando a ${t}. Si tarda, revisa Assist Moods en Dispositivos y servicios.`,file:t=>`El archivo de ánimos tiene un error, así que usa la última versión válida: ${t}`,image:t=>`No se puede mostrar ${t}. Guarda la imagen de nuevo.`,unknown:t=>`El archivo de ánimos nombra gestos o emotes que no existen: ${t}`,pictures:t=>`No hay imágenes en assist_moods/emotes/${t}.`,history:t=>`No se pudo cargar su historial: ${t}`,colour:t=>`${t} debe ser un color, como "#7c5cc8" (entre comillas) o [124, 92, 200].`,days:"days debe ser 1, 7 o 30."},words:{walked_away:"se ha ido",sad:"triste",annoyed:"molesta",mad:"enfadada",tired:"cansada",calm:"tranquila",focused:"concentrada",sleepy:"soñolienta",happy:"contenta",excited:"entusiasmada",cuddly:"mimosa",loving:"cariñosa",flirty:"traviesa",laughing:"riendo",surprised:"sorprendida",embarrassed:"avergonzada",touched:"conmovida",playful:"juguetona",curious:"curiosa",confused:"confundida",even:"estable",wired:"acelerada",cool:"fría",neutral:"neutra",warm:"cálida","very warm":"muy cálida",withdrawn:"retraída",cautious:"cauta",steady:"serena",engaged:"animada",heightened:"exaltada"},masculineWords:{annoyed:"molesto",mad:"enfadado",tired:"cansado",calm:"tranquilo",focused:"concentrado",sleepy:"soñoliento",happy:"contento",excited:"entusiasmado",cuddly:"mimoso",loving:"cariñoso",flirty:"travieso",surprised:"sorprendido",embarrassed:"avergonzado",touched:"conmovido",curious:"curioso",confused:"confundido",wired:"acelerado",cool:"frío",neutral:"neutro",warm:"cálido",withdrawn:"retraído",cautious:"cauto",steady:"sereno",engaged:"animado",heightened:"exaltado",playful:"juguetón","very warm":"muy cálido"},causes:{time:"el paso del tiempo",drift:"vuelta a la calma",settings:"un cambio de ajustes",reset:"un restablecimiento",set_mood:"se fijó su ánimo",nudge:"un empujoncito",feeling:"una emoción pasajera",focus:"se le pidió concentrarse",own_request:"a petición suya",tempo:"un intercambio rápido",failure:"una petición fallida",command:"una orden cumplida",conversation:"una conversación de verdad",clean_run:"diez peticiones sin fallos",topic_fatigue:"otra vez el mismo tema",unanswered:"una pregunta sin respuesta",talked_over:"una interrupción",busy_room:"un chat animado",fresh_start:"un nuevo comienzo",homecoming:"alguien ha vuelto a casa",reunion:"un reencuentro",gaming:"compañía tras una larga partida",kindness:"palabras amables",hostility:"palabras hirientes",lively_exchange:"una charla animada",wearing_exchange:"una charla agotadora",walked_away:"se fue tras palabras hirientes",came_back:"ha vuelto"}};var ir={energy:"Énergie",warmth:"Chaleur",score:"Score",grid:"Grille des humeurs",now:"Maintenant",rest:"Point de repos",reset:"Réinitialiser",moodsOff:"Humeurs désactivées",focusing:"humeur en pause",backIn:t=>`de retour dans ${t}`,lastMessage:"Dernier message",noReading:"Aucun depuis le dernier redémarrage.",notReading:"L'affection est désactivée : rien n'est lu.",ratings:["Neutre","Aimable","Gentil","Très gentil"],hostile:"Hostile",amends:"réconciliation",readers:{builtin:"lecteur intégré",model:"modèle de langage"},lately:t=>`Ce qui a touché ${t}`,noShifts:"Aucun changement n'est enregistré ici.",earlier:"Changements précédents",later:"Changements suivants",shifts:t=>t===1?"1 changement":`${t} changements`,guests:{dials:"Les cadrans ne sont pas montrés aux invités.",history:"L'historique n'est pas montré aux invités."},looks:{woman:"Femme",man:"Homme",robot:"Robot",orb:"Sphère"},talk:{start:t=>`Parler à ${t}`,stopListening:"Arrêter l'écoute",interrupt:t=>`Interrompre ${t}`,heard:"Entendu",type:"Écrire",message:t=>`Message pour ${t}`,send:"Envoyer",troubles:{insecure:"Les navigateurs n'autorisent le micro qu'en HTTPS, et cette page est en HTTP. Vous pouvez écrire à la place.",refused:"Le micro est bloqué. Autorisez-le dans les réglages du site, ou écrivez à la place.",no_microphone:"Aucun micro n'a pu être ouvert. Vous pouvez écrire à la place.",no_pipeline:"Aucun assistant vocal n'utilise ce personnage. Ajoutez-en un dans Paramètres > Assistants vocaux.",no_speech_to_text:"Cet assistant vocal n'a pas de reconnaissance vocale. Vous pouvez écrire à la place.",not_heard:"Aucun mot n'a été entendu. Touchez pour réessayer.",no_sound:"La réponse n'a pas pu être lue.",offline:"La connexion à Home Assistant est perdue.",failed:"Cela n'a pas fonctionné."}},historyOf:t=>`Humeurs de ${t}`,range:t=>t===1?"24 h":`${t} jours`,chart:"Score, énergie et chaleur au fil du temps. Les flèches passent d'un événement à l'autre.",activity:{idle:"En veille",listening:"À l'écoute",processing:"Réfléchit",responding:"Parle",away:"Boude"},preview:{live:"En direct",moods:"Humeurs",activity:"En conversation",feelings:"Émotions",gestures:"Gestes",emotes:"Émoticônes"},cards:{portrait:{name:"portrait",description:"Un visage en direct à qui parler, avec humeurs, émotions et gestes."},dials:{name:"cadrans",description:"Sa place sur la grille des humeurs, et les derniers changements."},history:{name:"historique",description:"Sa journée, sa semaine ou son mois, avec la cause de chaque changement."}},labels:{entity:"Capteur d'humeur",name:"Titre",hair_color:"Cheveux",skin_color:"Peau",eye_color:"Yeux",sweater_color:"Vêtements",look:"Apparence",talk:"Toucher pour parler",captions:"Sous-titres",satellite_captions:"Sous-titres d'un satellite",pictures:"Dossier d'images",preview:"Boutons d'aperçu",days:"Période"},helpers:{look:"Laissez vide pour l'apparence qui convient au personnage.",captions:"Affiche ce qui est entendu et dit sur cette carte.",satellite_captions:"Affiche ce qui est entendu et dit sur le satellite choisi dans les options d'Assist Moods.",pictures:"Facultatif. Un dossier dans assist_moods/emotes avec une image par humeur, comme happy.png, à la place du dessin.",preview:"Essayez chaque humeur, émotion, geste et émoticône. Sa vraie humeur ne change pas."},problems:{look:t=>`look doit valoir : ${t}.`,strays:t=>`Ces images ne portent pas le nom d'une humeur et ne s'affichent donc jamais : ${t}`,unused:t=>`Le fichier des humeurs n'utilise pas ces émoticônes, qui ne s'affichent donc jamais : ${t}`,no_satellite:"Choisissez un satellite pour les sous-titres dans Appareils et services > Assist Moods > Configurer.",no_entity:"Choisissez son capteur d'humeur dans les réglages de cette carte.",missing:t=>`${t} n'existe pas. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_ours:t=>`${t} n'appartient pas à Assist Moods. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_loaded:t=>`En attente de ${t}. Si cela dure, vérifiez Assist Moods dans Appareils et services.`,file:t=>`Le fichier des humeurs contient une erreur ; la dernière version valide est utilisée : ${t}`,image:t=>`Impossible d'afficher ${t}. Enregistrez l'image à nouveau.`,unknown:t=>`Le fichier des humeurs cite des gestes ou des émoticônes inconnus : ${t}`,pictures:t=>`Il n'y a aucune image dans assist_moods/emotes/${t}.`,history:t=>`Impossible de charger son historique : ${t}`,colour:t=>`${t} doit être une couleur, comme "#7c5cc8" (entre guillemets) ou [124, 92, 200].`,days:"days doit valoir 1, 7 ou 30."},words:{walked_away:"boude",sad:"triste",annoyed:"agacée",mad:"furieuse",tired:"fatiguée",calm:"calme",focused:"concentrée",sleepy:"somnolente",happy:"joyeuse",excited:"enthousiaste",cuddly:"câline",loving:"affectueuse",flirty:"espiègle",laughing:"hilare",surprised:"surprise",embarrassed:"gênée",touched:"émue",playful:"joueuse",curious:"curieuse",confused:"perplexe",even:"posée",wired:"survoltée",cool:"froide",neutral:"neutre",warm:"chaleureuse","very warm":"tendre",withdrawn:"renfermée",cautious:"prudente",steady:"stable",engaged:"impliquée",heightened:"exaltée"},masculineWords:{annoyed:"agacé",mad:"furieux",tired:"fatigué",focused:"concentré",sleepy:"somnolent",happy:"joyeux",cuddly:"câlin",loving:"affectueux",surprised:"surpris",embarrassed:"gêné",touched:"ému",playful:"joueur",curious:"curieux",even:"posé",wired:"survolté",cool:"froid",warm:"chaleureux",withdrawn:"renfermé",cautious:"prudent",engaged:"impliqué",heightened:"exalté"},causes:{time:"le temps qui passe",drift:"retour au calme",settings:"un changement de réglages",reset:"une réinitialisation",set_mood:"son humeur a été définie",nudge:"un coup de pouce",feeling:"une émotion passagère",focus:"une demande de concentration",own_request:"sa propre demande",tempo:"un échange rapide",failure:"une demande qui a échoué",command:"une commande exécutée",conversation:"une vraie conversation",clean_run:"dix demandes sans échec",topic_fatigue:"encore le même sujet",unanswered:"une question sans réponse",talked_over:"on lui a coupé la parole",busy_room:"un salon animé",fresh_start:"un nouveau départ",homecoming:"quelqu'un est rentré",reunion:"des retrouvailles",gaming:"de la compagnie après une longue partie",kindness:"des mots gentils",hostility:"des mots blessants",lively_exchange:"un échange stimulant",wearing_exchange:"un échange épuisant",walked_away:"départ après des mots blessants",came_back:"de retour"}};var ar={energy:"Energie",warmth:"Warmte",score:"Score",grid:"Stemmingsraster",now:"Nu",rest:"Rustpunt",reset:"Herstellen",moodsOff:"Stemmingen staan uit",focusing:"stemming gepauzeerd",backIn:t=>`terug over ${t}`,lastMessage:"Laatste bericht",noReading:"Geen sinds de laatste herstart.",notReading:"Genegenheid staat uit, dus er wordt niets gelezen.",ratings:["Neutraal","Vriendelijk","Lief","Heel lief"],hostile:"Vijandig",amends:"goedmaken",readers:{builtin:"ingebouwde lezer",model:"taalmodel"},lately:t=>`Wat ${t} raakte`,noShifts:"Hier zijn geen verschuivingen vastgelegd.",earlier:"Eerdere verschuivingen",later:"Latere verschuivingen",shifts:t=>t===1?"1 verschuiving":`${t} verschuivingen`,guests:{dials:"De meters worden niet aan gasten getoond.",history:"De geschiedenis wordt niet aan gasten getoond."},looks:{woman:"Vrouw",man:"Man",robot:"Robot",orb:"Bol"},talk:{start:t=>`Praat met ${t}`,stopListening:"Stop met luisteren",interrupt:t=>`Onderbreek ${t}`,heard:"Gehoord",type:"Typen",message:t=>`Bericht aan ${t}`,send:"Versturen",troubles:{insecure:"Browsers staan de microfoon alleen toe via HTTPS, en deze pagina kwam via HTTP. Je kunt wel typen.",refused:"De microfoon is geblokkeerd. Sta hem toe in de site-instellingen van de browser, of typ je bericht.",no_microphone:"Er kon geen microfoon worden geopend. Je kunt wel typen.",no_pipeline:"Geen spraakassistent gebruikt dit personage. Voeg er een toe bij Instellingen > Spraakassistenten.",no_speech_to_text:"Deze spraakassistent heeft geen spraakherkenning. Je kunt wel typen.",not_heard:"Er zijn geen woorden gehoord. Tik om het opnieuw te proberen.",no_sound:"Het antwoord kon niet worden afgespeeld.",offline:"De verbinding met Home Assistant is verbroken.",failed:"Dat is niet gelukt."}},historyOf:t=>`Stemmingen van ${t}`,range:t=>t===1?"24 uur":`${t} dagen`,chart:"Score, energie en warmte door de tijd. De pijltjestoetsen gaan van gebeurtenis naar gebeurtenis.",activity:{idle:"Paraat",listening:"Luistert",processing:"Denkt na",responding:"Spreekt",away:"Weggelopen"},preview:{live:"Live",moods:"Stemmingen",activity:"In gesprek",feelings:"Gevoelens",gestures:"Gebaren",emotes:"Emotes"},cards:{portrait:{name:"portret",description:"Een gezicht om mee te praten, live, met stemmingen, gevoelens en gebaren."},dials:{name:"meters",description:"De plek in het stemmingsraster en de laatste verschuivingen."},history:{name:"geschiedenis",description:"Een dag, week of maand, met de oorzaak van elke verschuiving."}},labels:{entity:"Stemmingssensor",name:"Titel",hair_color:"Haar",skin_color:"Huid",eye_color:"Ogen",sweater_color:"Kleding",look:"Uiterlijk",talk:"Tik om te praten",captions:"Ondertitels",satellite_captions:"Ondertitels van een satelliet",pictures:"Map met afbeeldingen",preview:"Voorbeeldknoppen",days:"Periode"},helpers:{look:"Laat leeg voor het uiterlijk dat bij het personage past.",captions:"Toont wat er op deze kaart wordt gehoord en gezegd.",satellite_captions:"Toont wat er wordt gehoord en gezegd bij de satelliet die in de opties van Assist Moods is gekozen.",pictures:"Optioneel. Een map in assist_moods/emotes met een afbeelding per stemming, zoals happy.png, in plaats van de tekening.",preview:"Probeer elke stemming, elk gevoel, gebaar en emote. De echte stemming verandert niet."},problems:{look:t=>`look moet een van deze waarden zijn: ${t}.`,strays:t=>`Deze afbeeldingen heten niet naar een stemming en verschijnen dus nooit: ${t}`,unused:t=>`Het stemmingenbestand gebruikt deze emotes niet, dus ze verschijnen nooit: ${t}`,no_satellite:"Kies een satelliet voor ondertitels bij Apparaten en diensten > Assist Moods > Configureren.",no_entity:"Kies de stemmingssensor in de instellingen van deze kaart.",missing:t=>`${t} bestaat niet. Kies de stemmingssensor in de instellingen van deze kaart.`,not_ours:t=>`${t} hoort niet bij Assist Moods. Kies de stemmingssensor in de instellingen van deze kaart.`,not_loaded:t=>`Wachten op ${t}. Duurt dit lang, controleer dan Assist Moods bij Apparaten en diensten.`,file:t=>`Het stemmingenbestand bevat een fout, dus de laatste goede versie wordt gebruikt: ${t}`,image:t=>`${t} kan niet worden getoond. Sla de afbeelding opnieuw op.`,unknown:t=>`Het stemmingenbestand noemt gebaren of emotes die niet bestaan: ${t}`,pictures:t=>`Er staan geen afbeeldingen in assist_moods/emotes/${t}.`,history:t=>`De geschiedenis kon niet worden geladen: ${t}`,colour:t=>`${t} moet een kleur zijn, zoals "#7c5cc8" (tussen aanhalingstekens) of [124, 92, 200].`,days:"days moet 1, 7 of 30 zijn."},words:{walked_away:"weggelopen",sad:"verdrietig",annoyed:"geërgerd",mad:"boos",tired:"moe",calm:"kalm",focused:"gefocust",sleepy:"slaperig",happy:"blij",excited:"opgetogen",cuddly:"knuffelig",loving:"liefdevol",flirty:"ondeugend",laughing:"lachend",surprised:"verrast",embarrassed:"verlegen",touched:"ontroerd",playful:"speels",curious:"nieuwsgierig",confused:"verward",even:"gelijkmatig",wired:"opgeladen",cool:"koel",neutral:"neutraal",warm:"warm","very warm":"heel warm",withdrawn:"teruggetrokken",cautious:"voorzichtig",steady:"stabiel",engaged:"betrokken",heightened:"uitgelaten"},masculineWords:{},causes:{time:"het verstrijken van de tijd",drift:"tot rust gekomen",settings:"gewijzigde instellingen",reset:"hersteld",set_mood:"de stemming is ingesteld",nudge:"een duwtje",feeling:"een vluchtig gevoel",focus:"gevraagd zich te concentreren",own_request:"op eigen verzoek",tempo:"snel heen en weer",failure:"een mislukt verzoek",command:"een uitgevoerde opdracht",conversation:"een echt gesprek",clean_run:"tien verzoeken zonder fout",topic_fatigue:"weer hetzelfde onderwerp",unanswered:"een onbeantwoorde vraag",talked_over:"in de rede gevallen",busy_room:"een levendige chat",fresh_start:"een frisse start",homecoming:"iemand is thuisgekomen",reunion:"een weerzien",gaming:"gezelschap na lang gamen",kindness:"lieve woorden",hostility:"kwetsende woorden",lively_exchange:"een levendig gesprek",wearing_exchange:"een vermoeiend gesprek",walked_away:"weggelopen na kwetsende woorden",came_back:"teruggekomen"}};var cr={de:or,en:Be,es:nr,fr:ir,nl:ar},lr=t=>cr[t.slice(0,2)]??Be;function gs(t,{pronouns:e,labels:s={}}={},r="en"){let o=lr(t);return{...o,words:e!=="he"&&e!=="they"?o.words:{...o.words,...o.masculineWords},moodLabels:s,ownReasons:o===Be&&lr(r)===Be}}var H=()=>gs(document.documentElement.lang),$s=(t,e)=>Object.hasOwn(t,e)?t[e]:void 0,I=(t,e)=>$s(t.words,e)??e,T=(t,e)=>$s(t.moodLabels,e)??I(t,e);function bt(t,e){let{cause:s,reason:r=""}=e,o=Object.values(cr).some(({causes:i})=>i.nudge===r);if(s==="nudge"&&!o)return r;let n=t.ownReasons&&r||$s(t.causes,s)||r;return n.charAt(0).toUpperCase()+n.slice(1)}var xe=(t,e,s)=>t.toLocaleString(s,{signDisplay:"exceptZero",minimumFractionDigits:e,maximumFractionDigits:e});var dr=new WeakMap,vt=class t{constructor(e,s){this.connection=e;this.entity=s;this.connections=0;this.skew=0;this.listeners=new Set;this.reconnected=()=>this.subscribe()}static of(e,s){let r=dr.get(e)??new Map,o=r.get(s)??new t(e,s);return dr.set(e,r.set(s,o)),o}get time(){return Date.now()+this.skew}listen(e){return this.listeners.add(e),this.cancel||(this.connection.addEventListener("ready",this.reconnected),this.subscribe()),()=>{this.listeners.delete(e),!this.listeners.size&&(this.connection.removeEventListener("ready",this.reconnected),this.cancel?.(),this.cancel=void 0)}}subscribe(){this.cancel?.();let e=!0,s,r=this.connection.subscribeMessage(o=>e&&this.receive(o),{type:"assist_moods/subscribe",entity_id:this.entity},{resubscribe:!1});this.cancel=()=>{e=!1,clearTimeout(s),r.then(o=>o()).catch(()=>{})},r.catch(o=>{if(!e)return;let n=o?.code==="invalid_format"||o?.code==="unauthorized";this.receive({sent:this.time,problem:n?"missing":"not_loaded"}),n||(s=setTimeout(()=>this.subscribe(),2e3))})}receive({sent:e,problem:s,moment:r,...o}){this.skew=e-Date.now(),s==="not_loaded"&&this.view?this.grace??=setTimeout(()=>this.show(s),5e3):this.show(s,o,r)}show(e,s,r){clearTimeout(this.grace),this.grace=void 0,this.problem=e,s?.art&&s.character&&this.connections++,this.view=e?void 0:{...this.view,...s};for(let o of this.listeners)o(r)}};function wt(t,e=""){let s=t.states[e];if(!s||s.state==="unavailable")return;let{character:r,pronouns:o,labels:n}=s.attributes;return{preset:r,pronouns:o,labels:n??void 0}}function _e(...t){let e={filter:{integration:"assist_moods",domain:"sensor",device_class:"enum"}},s=r=>o=>r[o.name];return{schema:[{name:"entity",required:!0,selector:{entity:e}},{name:"name",selector:{text:{}}},...t],computeLabel:s(H().labels),computeHelper:s(H().helpers)}}var q=(t,e="warning")=>f`<ha-alert alert-type=${e}>${t}</ha-alert>`,N=class extends D{constructor(){super(...arguments);this.redraws=0;this.persona={};this.redraw=()=>{this.redraws++}}static getStubConfig(s){return{entity:Object.keys(s.entities).find(r=>$t(s,r))??""}}setConfig(s){this.config=s}get text(){return gs(this.hass.locale.language,this.persona,this.hass.config.language)}received(s){this.redraw()}connectedCallback(){super.connectedCallback(),this.redraw()}disconnectedCallback(){super.disconnectedCallback(),this.follow(void 0)}shouldUpdate(s){if(!this.hass||!this.config)return!1;let r=s.get("hass");if(!r||s.size>1)return!0;let o=this.config.entity??"";return r.locale!==this.hass.locale||r.connection!==this.hass.connection||r.states[o]!==this.hass.states[o]}willUpdate(s){let{entity:r}=this.config;this.persona=wt(this.hass,r)??this.persona,this.follow(r&&this.isConnected?vt.of(this.hass.connection,r):void 0)}follow(s){s!==this.feed&&(this.stopListening?.(),this.feed=s,this.stopListening=s?.listen(r=>this.received(r)))}render(){let{view:s,problem:r}=this.feed??{},{entity:o}=this.config,{problems:n}=this.text;return o?r?f`<ha-card>${q(n[r](o))}</ha-card>`:f`<ha-card aria-busy=${!s}>${s?this.renderView(s):m}</ha-card>`:f`<ha-card>${q(n.no_entity,"info")}</ha-card>`}static{this.sharedStyles=S`
    :host { display: block; height: 100%; }
    ha-card {
      display: flex;
      flex-direction: column;
      height: 100%;
      overflow: hidden;
      container-type: inline-size;
    }
    ha-card[aria-busy="true"] { min-height: 200px; }
    ha-alert { display: block; margin: 8px; overflow-wrap: anywhere; }
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 4px 12px;
      padding: 12px 16px;
    }
    h2 { margin: 0; font-size: 1.25em; font-weight: 500; overflow-wrap: anywhere; }
    h3 { margin: 0 0 4px; font-size: 0.86em; font-weight: 500; color: var(--secondary-text-color); }
    p { margin: 0; }
    .quiet { color: var(--secondary-text-color); }
    .buttons { display: flex; flex-wrap: wrap; gap: 6px; }
    button {
      min-height: 36px;
      padding: 0 14px;
      border: 1px solid var(--divider-color);
      border-radius: 18px;
      background: none;
      color: var(--primary-text-color);
      font: inherit;
      cursor: pointer;
    }
    button.icon { display: grid; flex: none; place-items: center; width: 44px; height: 44px; padding: 0; border-radius: 22px; }
    .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    button:hover { background: var(--secondary-background-color); }
    button[aria-pressed="true"] {
      border-color: var(--primary-color);
      background: rgba(var(--rgb-primary-color), 0.16);
    }
    :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 1px; }
    @media (prefers-reduced-motion: reduce) { * { transition: none !important; } }
  `}};w([R({attribute:!1})],N.prototype,"hass",2),w([R({attribute:!1})],N.prototype,"config",2),w([O()],N.prototype,"redraws",2);var v=(t,e=0,s=1)=>Math.min(s,Math.max(e,t)),$=(t,e,s)=>t+(e-t)*s;function g(t,e,s){let r=v((t-e)/(s-e));return r*r*(3-2*r)}var Qe=["hair","skin","eye","sweater"],pr=[42,24,40],kt=[255,248,240],Ae=(t,e,s)=>[$(t[0],e[0],s),$(t[1],e[1],s),$(t[2],e[2],s)],We=(t,e)=>[t[0]*e[0],t[1]*e[1],t[2]*e[2]],z=(t,e=1)=>`rgba(${t.map(Math.round).join(",")},${e})`;function xt(t){let e=typeof t=="string"&&/^#?(\w\w)(\w\w)(\w\w)$/.exec(t.trim()),s=e?e.slice(1).map(o=>+`0x${o}`):t,r=o=>typeof o=="number"&&o>=0&&o<=255;return Array.isArray(s)&&s.length===3&&s.every(r)?s:void 0}function Me(t){return{base:z(t),light:z(Ae(t,kt,.22)),pale:z(Ae(t,kt,.65)),shade:z(We(t,[.88,.79,.8])),deep:z(We(t,[.72,.58,.62])),line:z(Ae(We(t,[.56,.42,.46]),pr,.15))}}function ur({hair:t,skin:e,eye:s,sweater:r},o){return{hair:{...Me(t),sheen:z(Ae(We(t,[1.7,1.6,1.5]),kt,.06))},skin:Me(e),lips:Me(Ae(We(e,[.9,.62,.66]),[190,70,80],.25)),eye:Me(s),sweater:Me(r),mood:Me(o),line:z(pr),cream:z(kt)}}var en=[[[84,124,196],[196,136,104],[232,72,64]],[[132,142,170],[78,190,176],[58,160,236]],[[122,116,226],[150,206,92],[255,164,44]],[[186,132,220],[252,138,122],[236,104,164]]],tn=[-.45,.08,.55],sn=[-.45,.08,.5,.8];function hr(t,e,s){return e.reduce((r,o,n)=>{let[i=0,a=1]=t.slice(n-1);return Ae(r,o,v((s-i)/(a-i)))})}var Se=({energy:t,warmth:e})=>hr(sn,en.map(s=>hr(tn,s,t)),e);var rn=12;function _t({edges:t},e){let s=[-1,...t,1],r=s.slice(1).map((o,n)=>v((e-(s[n]??-1))/(o-(s[n]??-1)||1)));return 100*r.reduce((o,n)=>o+n)/r.length}function mr({edges:t},e){return((t[e-1]??-1)+(t[e]??1))/2}function fr({character:t,now:e,recent:s},r){let{energy:o,warmth:n,grid:i}=t,a=p=>({x:`${_t(o,p.energy)}%`,y:`${100-_t(n,p.warmth)}%`}),l=[...s.slice(-rn),e].map(a),[c,h]=[a(e),a(e.rest)],d=i.map((p,b)=>p.map((y,C)=>{let x=C===e.energy_band&&b===e.warmth_band,M=Se({energy:mr(o,C),warmth:mr(n,b)});return f`<div class="cell ${x?"current":""}" style=${j({background:z(M,x?.6:.2)})}>${T(r,y)}</div>`}));return f`
    <div class="grid" role="img" aria-label="${r.grid}: ${T(r,e.mood)}"
      style=${j({gridTemplateColumns:`repeat(${o.words.length}, minmax(0, 1fr))`})}>
      ${d.reverse()}
      <svg>
        ${l.slice(1).map((p,b)=>{let y=l[b]??p;return u`<g class="trail" opacity=${.12+.5*(b+1)/l.length}>
            <line x1=${y.x} y1=${y.y} x2=${p.x} y2=${p.y} /><circle cx=${y.x} cy=${y.y} r="2" />
          </g>`})}
      </svg>
      <i class="rest" style=${j({left:h.x,top:h.y})}></i>
      <i class="here" style=${j({left:c.x,top:c.y})}></i>
    </div>
    <p class="key quiet" aria-hidden="true">
      <span><i class="here"></i>${r.now}</span><span><i class="rest"></i>${r.rest}</span>
    </p>`}var gr=S`
  .grid { position: relative; display: grid; grid-auto-rows: minmax(46px, 1fr); flex: 1; direction: ltr; }
  .cell {
    margin: 1.5px;
    padding: 3px 7px;
    border-radius: 8px;
    overflow: hidden;
    font-size: 0.86em;
    text-overflow: ellipsis;
    white-space: nowrap;
    transition: background 0.6s;
  }
  .current { font-weight: 700; }
  .grid svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
  .trail { stroke: var(--primary-text-color); fill: var(--primary-text-color); stroke-width: 1.5; }
  i { display: inline-block; box-sizing: border-box; border-radius: 50%; }
  .grid i { position: absolute; translate: -50% -50%; transition: left 0.6s, top 0.6s; }
  .here { width: 14px; height: 14px; border: 2px solid var(--card-background-color); background: var(--primary-text-color); }
  .rest { width: 22px; height: 22px; border: 1.5px dashed var(--primary-text-color); }
  .key { display: flex; justify-content: center; gap: 14px; margin-top: 4px; font-size: 0.8em; }
  .key span { display: flex; align-items: center; gap: 4px; }
  .key .rest { width: 13px; height: 13px; }
`;var Mt=6e4,Ze=60*Mt,$r=24*Ze,on=["time","drift","now"],At=t=>!on.includes(t.cause),yr=t=>t.map((e,s)=>({...e,at:Date.parse(e.time),shift:e.shift??e.score-(t[s-1]??e).score}));function br(t,e){let s=t.findLast(o=>o.at<e),r=t.filter(o=>o.at>=e);return s?[{...s,at:e,cause:"time"},...r]:r}var vr=t=>t.flatMap((e,s)=>{let r=t[s-1];return r&&At(e)?[{...r,at:e.at},e]:[e]});function wr(t,e,s){let r=e-(t[0]?.at??e);return e-(s===1?v(r,10*Mt,$r):s*$r)}function ys(t,e){let s=t.filter((r,o)=>r.mood!==t[o-1]?.mood);return s.map(({mood:r,at:o},n)=>({mood:r,from:o,to:s[n+1]?.at??e}))}function kr(t,e,s){let r=new Map;for(let n of t){let i=Math.floor(n.at/e),[a,l]=r.get(i)??[n,n];r.set(i,[s(n)<s(a)?n:a,s(n)>=s(l)?n:l])}let o=new Set([t[0],t.at(-1),...[...r.values()].flat()]);return t.filter(n=>o.has(n))}function xr(t,e){let s=[];for(let r of t.filter(At)){let o=s.at(-1);o&&r.at-o.first.at<e?(o.points.push(r),o.last=r):s.push({points:[r],first:r,last:r})}return s}function _r(t,e){let s=new Map;for(let{mood:r,from:o,to:n}of ys(t,e))r&&s.set(r,(s.get(r)??0)+n-o);return[...s].sort((r,o)=>o[1]-r[1]).map(([r])=>r)}function Mr(t,e,s,r){let o=(e-t)/Ze,n=[5,15,30].find(d=>o*60/d<=s&&o<3);if(n){let d=n*Mt,p=Math.ceil(t/d);return Array.from({length:Math.floor(e/d)-p+1},(b,y)=>(p+y)*d)}let i=[1,2,3,4,6,12].find(d=>o/d<=s)??24,a=[],l=(d,p)=>Number(r.formatToParts(d).find(b=>b.type===p)?.value),c=Math.ceil(t/Ze)*Ze;for(let d=c-l(c,"minute")*Mt;d<=e;d+=Ze)d>=t&&l(d,"hour")%(o>48?24:i)===0&&a.push(d);let h=Math.ceil(a.length/s);return a.filter((d,p)=>(a.length-1-p)%h===0)}var nn=.56;function se(t,e){let s=[],r=Math.round(e);for(let o of t.filter(At).reverse()){Math.abs(o.score-r)>nn&&(s.push({from:Math.round(o.score),to:r}),r=Math.round(o.score));let n=o.shift?Math.round(o.score-o.shift):r;s.push({change:o,from:n,to:r}),r=n}return s}var bs=({from:t,to:e})=>e>t?"up":e<t?"down":"level";function vs(t,e){let s=ke(t,{day:"numeric",month:"short"}),r=ke(t,{hour:"numeric",minute:"2-digit"});return o=>{let n=Date.parse(o),i=s.format(n);return i===s.format(e)?r.format(n):`${i}, ${r.format(n)}`}}function St(t,e,s,r,o=!1){let n=vs(e,r);return f`<ol>
    ${t.map(i=>{let{change:a,from:l,to:c}=i,h=o&&a?[a.area,T(s,a.mood)].filter(Boolean):[];return f`<li class=${a?"event":"quiet"}>
        <b class=${bs(i)}>${xe(c-l,0,e.locale.language)}</b>
        <span>${bt(s,a??{cause:"time"})}<span class="quiet">${h.map(d=>` · ${d}`)}</span></span>
        <time class="quiet">${a?n(a.time):""}</time>
      </li>`})}
  </ol>`}var Ct=S`
  ol { margin: 0; padding: 0; list-style: none; }
  li { display: flex; gap: 8px; }
  li b { flex: none; width: 2.1em; font-weight: 500; text-align: end; font-variant-numeric: tabular-nums; }
  li > span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .up { color: var(--success-color); }
  .down { color: var(--error-color); }
  .level { color: var(--secondary-text-color); }
  @container (max-width: 240px) { li { gap: 4px; font-size: 0.86em; } time { display: none; } }
`;var Ce=class extends N{static getConfigForm(){return _e()}getCardSize(){return 9}getGridOptions(){return{columns:12,min_columns:6}}renderView(e){let{text:s}=this,{character:r,settings:o,now:n}=e,i=n.back_at?I(s,"walked_away"):T(s,n.mood),a=!e.guest&&`${Math.round(n.score)}, ${I(s,n.score_band)}`,l=[i,a].filter(Boolean).join(" · ");return f`
      <header>
        <div>
          <h2>${this.config.name||r.name}</h2>
          <p class="quiet" role="status">${o.moods?l:s.moodsOff}</p>
        </div>
        ${e.guest?m:f`<button @click=${()=>this.reset(r.agent)}>${s.reset}</button>`}
      </header>
      ${e.guest?q(s.guests.dials,"info"):m}
      ${n.file_error?q(s.problems.file(n.file_error),"error"):m}
      ${this.failure?q(this.failure,"error"):m}
      ${o.moods&&!e.guest?f`<div class="body">
              <div class="map">${fr(e,s)}</div>
              <div class="dials">${this.renderDial(e,"energy")}${this.renderDial(e,"warmth")}</div>
              <section class="reading"><h3>${s.lastMessage}</h3>${this.renderReading(e)}</section>
              <section class="lately"><h3>${s.lately(r.name)}${this.renderTotal(e)}</h3>${this.renderLately(e)}</section>
            </div>`:m}`}renderDial({character:e,now:s},r){let{text:o}=this,n=e[r],i=s[`${r}_band`],a=xe(s[r],2,this.hass.locale.language);return f`
      <div class="dial ${r}" role="meter" aria-label=${o[r]} aria-valuemin="-1" aria-valuemax="1"
        aria-valuenow=${s[r]} aria-valuetext="${a}, ${I(o,n.words[i]??"")}">
        <h3>${o[r]}<span>${a}</span></h3>
        <div class="bands">
          ${n.words.map((l,c)=>f`<span class=${c===i?"current":""}>${I(o,l)}</span>`)}
          <i class="here" style=${j({left:`${_t(n,s[r])}%`})}></i>
        </div>
      </div>`}renderReading({now:{reading:e},settings:s}){let{text:r}=this;if(!s.affection)return f`<p class="quiet">${r.notReading}</p>`;if(!e)return f`<p class="quiet">${r.noReading}</p>`;let o=[e.hostile?r.hostile:r.ratings[e.rating],e.amends&&r.amends,e.feeling&&I(r,e.feeling)];return f`<p>
      <span class="hearts" role="img" aria-label="${e.rating}/3">${[1,2,3].map(n=>f`<ha-icon icon=${n<=e.rating?"mdi:heart":"mdi:heart-outline"}></ha-icon>`)}</span>
      ${o.filter(Boolean).join(" · ")} <span class="quiet">(${r.readers[e.source]})</span>
    </p>`}renderTotal({recent:e,now:s}){let r=se(e,s.score).at(-1);return r?f`<span>${r.from} → ${Math.round(s.score)}</span>`:m}renderLately({recent:e,now:s}){let{text:r,hass:o,feed:n}=this,i=se(e,s.score);return i.length?f`
      <div class="shifts" role="group" tabindex="0" aria-label=${r.shifts(e.length)}>
        ${St(i,o,r,n?.time??0)}
      </div>`:f`<p class="quiet">${r.noShifts}</p>`}async reset(e){this.failure=void 0;try{await this.hass.connection.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"reset",target:{entity_id:e}})}catch(s){this.failure=yt(s)}}};Ce.styles=[N.sharedStyles,gr,Ct,S`
      @container (min-width: 241px) { header { flex-wrap: nowrap; } }
      @container (max-width: 240px) { .cell { padding: 3px; font-size: 0.72em; } }
      .body { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1; gap: 10px 20px; padding: 0 16px 14px; overflow-y: auto; }
      .map { display: flex; flex-direction: column; }
      .dials { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr)); gap: 10px 16px; }
      @container (min-width: 620px) {
        .body { grid-template-columns: 1fr 1fr; }
        .map { grid-row: span 3; }
      }
      .dial h3, .lately h3 { display: flex; justify-content: space-between; }
      .dial h3 span { color: var(--primary-text-color); font-variant-numeric: tabular-nums; }
      .energy { --dial: var(--orange-color); }
      .warmth { --dial: var(--pink-color); }
      .bands { position: relative; display: flex; gap: 2px; font-size: 0.76em; direction: ltr; }
      .bands span { flex: 1; min-width: 0; overflow: hidden; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
      .bands span::before { content: ""; display: block; height: 8px; margin-bottom: 3px; border-radius: 4px; background: var(--dial); opacity: 0.25; }
      .bands .current::before { opacity: 1; }
      .bands i { position: absolute; top: -3px; translate: -50%; transition: left 0.6s; }
      .hearts { color: var(--pink-color); --mdc-icon-size: 17px; }
      .shifts { max-height: 7.2em; overflow-y: auto; }
    `],w([O()],Ce.prototype,"failure",2),Ce=w([F("assist-moods-dials")],Ce);var{I:il}=er;var Ar=t=>t.strings===void 0;var an={},Sr=(t,e=an)=>t._$AH=e;var Ee=me(class extends te{constructor(){super(...arguments),this.key=m}render(t,e){return this.key=t,e}update(t,[e,s]){return e!==this.key&&(Sr(t),this.key=e),s}});var Ye=(t,e)=>{let s=t._$AN;if(s===void 0)return!1;for(let r of s)r._$AO?.(e,!1),Ye(r,e);return!0},Et=t=>{let e,s;do{if((e=t._$AM)===void 0)break;s=e._$AN,s.delete(t),t=e}while(s?.size===0)},Cr=t=>{for(let e;e=t._$AM;t=e){let s=e._$AN;if(s===void 0)e._$AN=s=new Set;else if(s.has(t))break;s.add(t),dn(e)}};function ln(t){this._$AN!==void 0?(Et(this),this._$AM=t,Cr(this)):this._$AM=t}function cn(t,e=!1,s=0){let r=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(r))for(let n=s;n<r.length;n++)Ye(r[n],!1),Et(r[n]);else r!=null&&(Ye(r,!1),Et(r));else Ye(this,t)}var dn=t=>{t.type==gt.CHILD&&(t._$AP??=cn,t._$AQ??=ln)},Tt=class extends te{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,s,r){super._$AT(e,s,r),Cr(this),this.isConnected=e._$AU}_$AO(e,s=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),s&&(Ye(this,e),Et(this))}setValue(e){if(Ar(this._$Ct))this._$Ct._$AI(e,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=e,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var ws=new WeakMap,Er=me(class extends Tt{render(t){return m}update(t,[e]){let s=e!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=e,this.ht=t.options?.host,this.rt(this.ct=t.element)),m}rt(t){if(this.G!==void 0)if(this.isConnected||(t=void 0),typeof this.G=="function"){let e=this.ht??globalThis,s=ws.get(e);s===void 0&&(s=new WeakMap,ws.set(e,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,t),t!==void 0&&this.G.call(this.ht,t)}else this.G.value=t}get lt(){return typeof this.G=="function"?ws.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var[Ke,Rt]=[26,8],ks=22,xs=24,hn=170,pn=6.4,un={up:"M0-7L-7 5H7Z",down:"M0 7L-7-5H7Z",level:"M0-6L6 0 0 6-6 0Z"},mn="M0-10A10 10 0 0 1 0 10A10 10 0 0 1 0-10Z",fn={ArrowLeft:-1,ArrowRight:1},Pt=(t,e)=>t.top+t.height*(t.high-e)/(t.high-t.low);function gn(t){let e=[...t.currentTarget.querySelectorAll(".marker")],s=fn[t.key];s&&(t.preventDefault(),e[e.indexOf(t.target)+s]?.focus())}var Tr=(t,e)=>t/(e-Ke-Rt)*xs;function _s({moods:t},e){let s=t[e]?.middle;return s?z(Se(s)):"gray"}function Pr(t,e,s){let{points:r,start:o,end:n,width:i,height:a,character:l}=t,c=a>=hn,h=a-(c?3:2)*ks,d={top:ks,height:c?h*.6:h,low:0,high:100},p=c?{top:2*ks+d.height,height:h*.4,low:-1,high:1}:d,b=(n-o)/(i-Ke-Rt),y=A=>Ke+(A-o)/b,C=vr(r),x=(A,P)=>u`
    <polyline class=${P} points=${kr(C,b*2,V=>V[P]).map(V=>`${y(V.at).toFixed(1)},${Pt(A,V[P]).toFixed(1)}`).join(" ")} />`,M=A=>[A.low,A.high,...A.height>40?[(A.low+A.high)/2]:[]].map(P=>u`
        <path class="rule" d="M${Ke} ${Pt(A,P)}H${i-Rt}" />
        <text x=${Ke-5} y=${Pt(A,P)+4} text-anchor="end">${P}</text>`),_=ys(r,n).map(({mood:A,from:P,to:V})=>{let[ie,ae]=[T(s,A),y(V)-y(P)];return u`
      <g class="band" fill=${_s(l,A)}>
        <title>${ie}</title>
        <rect x=${y(P)} width=${ae} height=${d.top+d.height} opacity=".16" />
        <rect x=${y(P)} width=${ae} height=${d.top-2} opacity=".6" />
        ${ae>ie.length*pn?u`<text x=${y(P)+ae/2} y="14">${ie}</text>`:m}
      </g>`}),L=ke(e,{hour:"numeric",minute:"numeric",hourCycle:"h23",numberingSystem:"latn"}),He=n-o>2*864e5,ve=n-o<3*36e5?"2-digit":void 0,G=ke(e,He?{day:"numeric",month:"short"}:{hour:"numeric",minute:ve}),ee=Mr(o,n,Math.max(2,Math.floor(i/62)),L).map(A=>u`
      <path class="rule" d="M${y(A)} ${p.top}v${p.height+4}" />
      <text x=${Math.min(y(A),i-24)} y=${a-4} text-anchor="middle">${G.format(A)}</text>`),zo=t.groups.map(A=>{let{points:P,first:V,last:ie}=A,ae=()=>t.choose(A),zs=se(P,ie.score),js=bs({from:zs.at(-1)?.from??0,to:zs[0]?.to??0}),Ns=A===t.chosen,No=P.length>99?"99+":P.length;return u`
      <g class="marker ${js} ${Ns?"chosen":""}" transform="translate(${y(V.at)} 0)" role="button"
        tabindex=${Ns?0:-1} aria-label=${t.describe(A)} @focus=${ae} @click=${ae}>
        <rect x=${-xs/2} y=${d.top} width=${xs} height=${d.height} fill="transparent" />
        <g transform="translate(0 ${Pt(d,V.score)})">
          <circle r="13" /><path d=${V===ie?un[js]:mn} />
          ${V===ie?m:u`<text y="3.5">${No}</text>`}
        </g>
      </g>`}),jo=u`
    ${M(p)}${x(p,"energy")}${x(p,"warmth")}
    <text x=${i-Rt} y=${p.top-5} text-anchor="end">
      <tspan class="score">━</tspan> ${s.score} <tspan class="energy">━</tspan> ${s.energy}
      <tspan class="warmth">━</tspan> ${s.warmth}
    </text>`;return f`
    <svg viewBox="0 0 ${i} ${a}" role="group" aria-label=${s.chart} @keydown=${gn}>
      <g aria-hidden="true">${_}${M(d)}${ee}${x(d,"score")}${c?jo:m}</g>
      ${zo}
    </svg>`}var Rr=S`
  .plot svg { position: absolute; width: 100%; height: 100%; overflow: visible; direction: ltr; }
  text { fill: var(--secondary-text-color); font-size: 11px; }
  .band text { fill: var(--primary-text-color); text-anchor: middle; }
  .rule { stroke: var(--divider-color); }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .score { color: var(--primary-text-color); }
  .energy { color: var(--orange-color); }
  .warmth { color: var(--pink-color); }
  tspan { fill: currentColor; }
  .marker text { fill: #fff; font-size: 10px; font-weight: 700; text-anchor: middle; }
  .marker { fill: currentColor; cursor: pointer; }
  .marker:focus { outline: none; }
  .marker path { stroke: var(--card-background-color); stroke-width: 1.2; stroke-linejoin: round; }
  .marker circle { opacity: 0; }
  .chosen circle { opacity: 0.3; }
  .marker:focus-visible circle { opacity: 1; fill: none; stroke: var(--primary-color); stroke-width: 2; }
`;var $n=864e5,yn=400,bn=5*6e4,vn=3e3,wn=3,Lt=class{constructor(e){this.changed=e;this.failures=0}want(e){let s=this.wanted,r=n=>s?.[n]===e?.[n],o=r("agent")&&r("days")&&r("edition");o&&r("latest")||(this.wanted=e,o||([this.changes,this.failure,this.failures]=[void 0,void 0,0]),this.fetchIn(o?yn:0))}fetchIn(e){let{wanted:s}=this;clearTimeout(this.timer),s&&(this.timer=setTimeout(()=>this.fetch(s),e))}async fetch(e){let{connection:s,agent:r,days:o}=e,n=this.changes??[],i=e.now()-(o+.5)*$n,a=Date.parse(n.at(-1)?.time??"")||i;try{let{response:l}=await s.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"history",target:{entity_id:r},service_data:{start:new Date(a).toISOString()},return_response:!0});if(e!==this.wanted)return;let c=n.filter(({time:h})=>Date.parse(h)>=i&&Date.parse(h)<a);this.changes=[...c,...l[r]?.changes??[]],[this.failure,this.failures]=[void 0,0]}catch(l){if(e!==this.wanted)return;++this.failures>=wn&&(this.failure=yt(l))}this.fetchIn(this.failures?Math.min(this.failures,5)*vn:bn),this.changed()}};var Ms=[1,7,30],As={width:100,height:60},re=class extends N{constructor(){super(...arguments);this.days=1;this.size={width:0,height:0};this.loader=new Lt(this.redraw);this.observer=new ResizeObserver(([s])=>{s?.contentRect.width&&(this.size=s.contentRect)});this.measure=s=>s?this.observer.observe(s):this.observer.disconnect()}static getConfigForm(){let s=Ms.map(r=>({value:String(r),label:H().range(r)}));return _e({name:"days",default:"1",selector:{select:{options:s,mode:"dropdown"}}})}setConfig(s){let r=Number(s.days??1);if(!Ms.includes(r))throw new Error(H().problems.days);this.days=r,super.setConfig(s)}getCardSize(){return 11}getGridOptions(){return{columns:12,min_columns:6,min_rows:6}}disconnectedCallback(){super.disconnectedCallback(),this.loader.want(void 0)}willUpdate(s){super.willUpdate(s);let{feed:r,days:o}=this,n=r?.view,i=JSON.stringify(n?.recent.at(-1)??null);(i!==this.latest||s.has("days"))&&(this.chosen=void 0),this.latest=i,this.loader.want(r&&n&&!n.guest?{connection:this.hass.connection,agent:n.character.agent,days:o,edition:`${r.connections} ${n.history_from}`,latest:`${i} ${n.now.mood}`,now:()=>r.time}:void 0)}renderView(s){let{text:r}=this,{failure:o}=this.loader,n=f`<h2>${this.config.name||r.historyOf(s.character.name)}</h2>`;return s.guest?f`<header>${n}</header>${q(r.guests.history,"info")}`:f`
      <header>
        ${n}
        <div class="buttons" role="group" aria-label=${r.labels.days}>
          ${Ms.map(i=>f`<button aria-pressed=${i===this.days} @click=${()=>this.days=i}>${r.range(i)}</button>`)}
        </div>
      </header>
      ${s.settings.moods?m:q(r.moodsOff,"info")}
      ${o&&s.settings.moods?q(r.problems.history(o)):m}
      <div class="body">${this.renderChart(s)}</div>`}renderChart({character:s,now:r}){let{text:o,hass:n,size:i}=this,a=this.feed?.time??0,l={...r,time:new Date(a).toISOString(),cause:"now",reason:""},c=(this.loader.changes??[]).map(_=>({..._,mood:s.shown_as[_.mood]??_.mood})),h=yr([...c,l]),d=wr(h,a,this.days),p=br(h,d),b=Math.max(i.width,As.width),y=Math.max(i.height,As.height),C=xr(p,Tr(a-d,b)),x=C.find(_=>_.last.at>=(this.chosen??1/0))??C.at(-1),M={points:p,start:d,end:a,width:b,height:y,character:s,groups:C,chosen:x,describe:_=>this.describe(_),choose:_=>this.chosen=_.first.at};return f`
      <div class="plot" ${Er(this.measure)}>${i.width?Pr(M,n,o):m}</div>
      <p class="key moods">
        ${_r(p,a).map(_=>f`<span><i style=${j({background:_s(s,_)})}></i>${T(o,_)}</span>`)}
      </p>
      ${x?this.renderGroup(C,x):f`<p class="caption">${this.loader.changes?o.noShifts:"…"}</p>`}`}describe({points:s,first:r,last:o}){let{text:n,hass:i}=this,a=vs(i,this.feed?.time??0),l=se(s,o.score),[c=0,h=0]=[l.at(-1)?.from,l[0]?.to],d=r===o?bt(n,r):n.shifts(s.length);return`${a(r.time)} · ${d} (${xe(h-c,0,i.locale.language)}) · ${c} → ${h}`}renderGroup(s,r){let{text:o,hass:n}=this,i=(l,c,h)=>{let d=s[s.indexOf(r)+l];return f`<button class="icon" aria-label=${c} aria-disabled=${!d}
        @click=${()=>this.chosen=(d??r).first.at}><ha-icon icon=${h}></ha-icon></button>`},a=se(r.points,r.last.score);return f`
      <div class="reader">
        ${i(-1,o.earlier,"mdi:chevron-left")}
        <p class="caption" role="status">${this.describe(r)}</p>
        ${i(1,o.later,"mdi:chevron-right")}
      </div>
      ${Ee(r.first.at,f`<div class="shifts" role="group" tabindex="0" aria-label=${o.shifts(r.points.length)}>
          ${St(a,n,o,this.feed?.time??0,!0)}
        </div>`)}`}};re.styles=[N.sharedStyles,Rr,Ct,S`
      .buttons button { padding: 0 11px; }
      .body { display: flex; flex: 1 1 auto; flex-direction: column; gap: 6px; min-height: 0; padding: 0 16px 12px; overflow-y: auto; }
      /* In a short card the plot gives way first, so that the caption and the list stay in view. */
      .plot { position: relative; flex: 1 4 300px; min-height: ${As.height}px; }
      .key { display: flex; flex: none; flex-wrap: wrap; justify-content: center; gap: 0 10px; font-size: 0.8em; color: var(--secondary-text-color); }
      .key i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 4px; border-radius: 3px; }
      .reader { display: flex; align-items: center; gap: 6px; }
      .reader, .body > .caption { flex: none; border-radius: 22px; background: var(--secondary-background-color); }
      .reader button { border: none; }
      .reader button[aria-disabled="true"] { opacity: 0.3; cursor: default; }
      .caption { flex: 1; min-width: 0; text-align: center; overflow-wrap: anywhere; }
      .body > .caption { padding: 10px 12px; }
      .shifts { flex: 0 1 90px; min-height: 36px; overflow-y: auto; }
      @container (max-width: 260px) {
        header { padding: 8px; font-size: 0.86em; }
        .buttons { gap: 3px; }
        .buttons button { min-height: 30px; padding: 0 6px; font-size: 0.9em; }
        .body { gap: 3px; padding: 0 8px 8px; }
        .key { gap: 0 6px; font-size: 0.7em; line-height: 1.25; }
        .reader { gap: 0; font-size: 0.78em; line-height: 1.25; }
        .reader button { width: 30px; }
      }
    `],w([O()],re.prototype,"days",2),w([O()],re.prototype,"size",2),w([O()],re.prototype,"chosen",2),re=w([F("assist-moods-history")],re);var Te={left:-180,top:-10,width:360,height:360},Lr=160,Z=(t,e)=>u`
  <radialGradient id=${t}>
    <stop offset=".15" stop-color=${e} stop-opacity=".8" />
    <stop offset="1" stop-color=${e} stop-opacity="0" />
  </radialGradient>`,Pe=t=>`translate(0 ${-t.rise}) rotate(${t.lean} 0 400)`,fe=t=>`translate(0 ${172-t.chin*3}) rotate(${t.tilt}) scale(1.12) translate(0 -54)`,E=(t,e)=>`translate(${t.turn*e} ${-t.chin*e*.42})`,Or=t=>f`
  <svg class="figure" viewBox="${Te.left} ${Te.top} ${Te.width} ${Te.height}" fill="none"
    stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    ${Z("blush","#f2565e")}${Z("glow","#fff3b0")}${t}
  </svg>`;var Nr=(t,e)=>`scale(${e*(1-.16*Math.max(0,e*t.turn))} 1)`;function zr(t,e,{lashes:s,age:r},o){let n=o>0?t.wink:0,i=v(t.eyes*(1-n),0,1.25),a=Math.max(t.eyeSmile,n,t.squeeze),l=$(6,-5.5,g(a,.6,.9)),c=$(l,-10+r*.6,i),h=$(l,7.6-6.4*a+6*Math.max(0,i-1),g(i,0,.35)),d=t.eyeSlant*3.6*g(i,0,.4),p=M=>`C-7.5 ${c+d-M} 6 ${c-d*.5-M*1.3} ${11.5+M*.3} ${.4-M*.6}`,b=`C8 ${h} -4 ${h+.4} -10.5 2.2`,y=`M-10.5 2.2${p(0)}${b}Z`,C=1.6+s*1.3,x=Math.min(c,-6)-4.6;return u`
    <g transform="${Nr(t,o)} translate(21 3) scale(1.06)">
      <path d="M-11 1C-9 ${x+d} 8 ${x-1} 13.5-1Q0 4-11 1Z" fill=${e.skin.shade} opacity=".6" />
      <path d="M-8.5-3.500C-4 ${x+1.5+d} 7 ${x+1} 12.5-3.5" stroke=${e.skin.deep}
        stroke-width=".9" opacity=${.55*g(i,0,.4)} />
      <path d="M-7 8.500Q2 14 11 6.5" stroke=${e.skin.deep} stroke-width="1"
        opacity=${Math.max(t.bags,.45*r)} />
      <path d="M-9 4Q2 19 12 3Z" fill="#6b4a7a" opacity=${.16*t.bags} />
      <path d="M15 2l4.5 .6M14 5l4 2.6" stroke=${e.skin.deep} stroke-width=".8"
        opacity=${v(.5*r+.5*g(a,.5,1))} />
      <clipPath id="eye${o}"><path d=${y} /></clipPath>
      <g clip-path="url(#eye${o})">
        <path d=${y} fill="#fffaf5" />
        <g transform="translate(${t.gazeX*4*o} ${t.gazeY*2.8-.7}) scale(${o*t.iris} ${t.iris})">
          <circle r="6.5" fill=${e.eye.base} stroke=${e.eye.line} stroke-width="1" />
          <path d="M-3.6 2.400Q0 5.6 3.6 2.4" stroke=${e.eye.pale} stroke-width="1.4" opacity=".45" />
          <circle r="3.5" fill=${e.line} />
          <circle cx="-2.1" cy="-2" r=${1.6+.5*t.sparkle} fill="#fff" />
          <circle cx="2.5" cy="2" r=".9" fill="#fff" opacity=${Math.max(.45,t.sparkle,t.welling)} />
        </g>
        <path d="M-10.5 2.2${p(0)}" stroke=${e.line} stroke-width="4" opacity=".16" />
        <path d="M11.5 .4${b}" stroke="#bfe6ff" stroke-width="3" opacity=${t.welling*.9} />
      </g>
      <path d="M11.5 .4${b}" stroke=${e.skin.line} stroke-width=".8" opacity=".7" />
      <path d="M-10.5 2.2${p(C*.8)}l${s*2.4} ${-s*1.2}L11.5 .6C6 ${c-d*.5} -7.5 ${c+d} -10.5 2.200Z"
        fill=${e.line} stroke=${e.line} stroke-width=".9" />
      <path d="M6 8q-3.6 7-2.4 9.400a2.7 2.7 0 0 0 5-.4q.4-3-2.6-9z" fill="#cdeeff" stroke="#7db9de"
        stroke-width=".6" opacity=${t.tears} />
    </g>`}function jr(t,{browWeight:e,browColour:s},r){let o=4.6*t.brows-r*2.8*t.browSkew-1.2,n=-12.5-o+4.2*t.browSlant,i=-17.5-o-.4*t.browSlant+Math.min(0,r*1.4*t.browSkew),a=-12.5-o*.6-2.2*t.browSlant,l=8.5-1.6*Math.abs(t.browSlant);return u`<path transform=${Nr(t,r)} fill=${s} stroke=${s} stroke-width="1"
    d="M${l} ${n}L${l+.8} ${n-e}Q19 ${i-e*.7+Math.abs(t.browSlant)} 26 ${i-e*.35}Q32 ${i} 35.5 ${a}Q30 ${i+e*.7} 25.5 ${i+e*.5}Q18 ${i+e*.5+Math.abs(t.browSlant)} ${l} ${n}Z" />`}function kn(t,{noseWidth:e}){return u`
    <g transform="scale(${e} 1)">
      <path d="M4-3C2.5 8 5.5 16 7.8 22C9 26 4 29.5 0 29.500C-3 29.5-6 28-7 26C-2 27.5 4 26.5 4 21.500C3.4 14 1 6 4-3Z"
        fill=${t.skin.shade} opacity=".85" />
      <path d="M-6.6 20.500Q-9.6 24.5-6.6 26.400M6.6 20.500Q9.6 24.5 6.6 26.4" stroke=${t.skin.deep} stroke-width="1" />
      <path d="M-5 26Q-3.4 25.2-2 26.700Q0 27.9 2 26.700Q3.4 25.2 5 26" stroke=${t.skin.line} stroke-width="1.2" />
      <ellipse cx="-1" cy="20.5" rx="2.2" ry="1.6" fill=${t.skin.light} />
    </g>`}var Xe=t=>v(t.jaw,0,1.3)*3.5;function xn(t,e,{lipColour:s,lipFullness:r,age:o}){let n=v(t.jaw,0,1.3),i=v(t.smile),a=$(8,17,t.mouthWidth)+2.4*i,l=-t.smile*3.2-i+t.wobble*1.2,[c,h]=[l+t.smirk*1.2,l-t.smirk*2.8],d=t.smile*$(2.2,.2,g(n,0,.4))-n*4*(1-i),p=d+n*12.5+2.2*i*g(n,0,.3),b=a*$(.45,.75,g(n,0,.5)),y=G=>(G-l/4)/.75,C=(G,ee)=>`C${ee} ${y(G)} ${-ee} ${y(G)} ${-a} ${c}`,x=`M${-a} ${c}C${-b} ${y(d)} ${b} ${y(d)} ${a} ${h}`,M=`${x}${C(p,b)}Z`,_=r*(1-.25*i),L=d-4*_,He=`M${-a} ${c}Q${-a*.6} ${L+.8} -3.4 ${L}L0 ${L+1.1}L3.4 ${L}
    Q${a*.6} ${L+.8} ${a} ${h}${C(p+5.6*_,b+2)}Z`,ve=(G,ee)=>`M${G*$(a-.6,13,o)} ${$(ee-2.6,-16,o)}Q${G*(a+2)} ${$(ee-1.6,-11,o)} ${G*(a+2.6+o)} ${ee+1}`;return u`
    <g transform="translate(${t.smirk*2} 41)">
      <path d="${ve(-1,c)}${ve(1,h)}" stroke=${e.skin.deep} stroke-width="1"
        opacity=${v(.8*i+.3*o)} />
      <path d="M-5 ${p+5.6*_+3}q5 2 10 0" stroke=${e.skin.shade} stroke-width="2" opacity=".6" />
      <path d=${He} fill=${s} />
      <path d="M-4 ${p+2.6*_}q3 1 6 .2" stroke="#fff" stroke-width="1.3" opacity=".25" />
      <clipPath id="mouth"><path d=${M} /></clipPath>
      <g clip-path="url(#mouth)">
        <path d=${M} fill="#571f2c" />
        <ellipse cy=${p+1} rx=${a*.6} ry=${n*5} fill="#d9666f" />
        <path d=${x} stroke="#fffaf5" stroke-width=${$(4.5+4*i,24,t.teeth)} />
        <path d="M-20 ${(d+p)/2+.6}h40" stroke="#b9a5a0" stroke-width=".8" opacity=${t.teeth} />
      </g>
      <path d=${M} stroke=${e.lips.line} stroke-width="1.1" />
    </g>`}function _n(t){let e=g(t.glasses,.4,.7);if(!e)return m;let s="M5.5-2Q6-8 21-8T38-3Q38 16 22 16T5.5-2Z";return u`
    <g stroke="#4a2c2a" stroke-width="1.9" fill="#ffffff14" opacity=${e}>
      <path d=${s} /><path d=${s} transform="scale(-1 1)" />
      <path d="M-5.5-2Q0-6 5.5-2M37-4l8-1M-37-4l-8-1" fill="none" />
    </g>`}var Ot=(t,e,s,r=m)=>u`
  <g transform=${E(t,11)}>
    <g fill="url(#blush)" opacity=${v(.2+.5*t.blush)}>
      <ellipse cx="-27" cy="22" rx="16" ry="11" /><ellipse cx="27" cy="22" rx="16" ry="11" />
    </g>
    <g stroke=${e.skin.deep} stroke-width=".9">
      <path d="M-3.5-17q1.6 4 .6 8M3.5-17q-1.6 4-.6 8" opacity=${g(Math.abs(t.browSlant),.3,1)} />
      <path d="M-19-29q19-4 38 0M-14-35q14-3 28 0" opacity=${s.age*v(.4+.5*t.brows)} />
    </g>
    ${zr(t,e,s,-1)}${zr(t,e,s,1)}${jr(t,s,-1)}${jr(t,s,1)}
    ${xn(t,e,s)}${r}
    <g transform="translate(0 -1) ${E(t,3.5)}">${kn(e,s)}</g>
    ${_n(t)}
  </g>`;var oe=["right","left"],Je=t=>244-t.shoulders*6;function Hr(t,[e,s],[r,o]){let n=Math.atan2(r-e,s-o)*180/Math.PI;return{place:`scale(${t==="left"?-1:1} 1) translate(${e} ${s}) rotate(${n})`,length:Math.hypot(r-e,o-s)}}function et(t,e,s){let r=[t[`${e}ElbowX`],t[`${e}ElbowY`]],o=Hr(e,r,[t[`${e}X`],t[`${e}Y`]]),n=t[`${e}Palm`],i=(n<0?-1:1)*Math.max(.6,Math.abs(n));return{upper:Hr(e,[s,Je(t)],r),lower:o,wrist:`translate(0 ${-o.length}) rotate(${t[`${e}Bend`]}) scale(${i} 1)`,fingers:t[`${e}Fingers`],forefinger:t[`${e}Point`]}}var Y=t=>u`${t}<g transform="scale(-1 1)">${t}</g>`,zt=t=>u`
  <path d="M42 0C46-7 53-5 53 3C53 12 50 21 43 22Z" fill=${t.skin.base} stroke=${t.skin.line} stroke-width="1.1" />
  <path d="M46.5 3C48-1 51 1 49.5 7Q49 11 46.5 13" stroke=${t.skin.deep} stroke-width="1.1" />`,jt=(t,e,s,r)=>u`
  <linearGradient id="flush" x2="0" y2="1">
    <stop offset=".1" stop-color="#e2382f" stop-opacity=".4" />
    <stop offset="1" stop-color="#e2382f" stop-opacity=".05" />
  </linearGradient>
  <g transform=${E(t,2)}>
    <clipPath id="skin"><path d=${s} /></clipPath>
    <path d=${s} fill=${e.skin.shade} />
    <g clip-path="url(#skin)">
      <path d=${s} fill=${e.skin.base} transform="translate(-5 -1.5)" />
      <path d=${s} fill="url(#flush)" opacity=${t.flush} />
      ${r}
    </g>
    <path d=${s} stroke=${e.skin.line} stroke-width="1.1" />
  </g>`,Nt=(t,e,s)=>u`
  <path d="M${-s} 150V194Q${-s-1} 206 ${-s-14} 212V260H${s+14}V212Q${s+1} 206 ${s} 194V150Z"
    fill=${e.skin.base} stroke=${e.skin.line} stroke-width="1.2" />
  <path d="M${.6-s} 150V182Q${-t.tilt*.3} ${203-t.chin*4} ${s-.6} 197V150Z" fill=${e.skin.shade} />`;function Mn(t,e,s){let r=e**6,o=(l,c,h,d)=>{let p=$(4,h,d);return`M${l} ${c}q${l*.3*r} ${-p/2} ${l*(.55*r-.1*d)} ${-p}`},n=[o(8.7,-23,17,e),o(3.1,-25.5,21.5,e),o(-2.7,-26.5,23.5,e),o(-8.4,-25.5,21.5,s)],i=`M-5-7Q${$(-13,-14,r)} -12 ${$($(-10,-15.5,e),-21,r)} ${$(-23,-25,e)}`,a="M-7.5 12V0C-9-6-11.2-14-11.2-26L0-28L11.4-23C12-14 9-6 7.5 0V12Z";return u`
    <g stroke=${t.skin.line}>
      <path d=${n.join("")} stroke-width="7.6" /><path d=${i} stroke-width="9" />
      <path d=${a} stroke-width="2.2" />
    </g>
    ${n.map(l=>u`
        <path d=${l} stroke=${t.skin.deep} stroke-width="7" />
        <path d=${l} stroke=${t.skin.base} stroke-width="5.4" />`)}
    <path d=${i} stroke=${t.skin.base} stroke-width="6.8" />
    <path d=${a} fill=${t.skin.base} />
    <path d="M-8.2-24.500L0-25.500L8.4-21.5" stroke=${t.skin.base} stroke-width="5.6" />
    <path d="M7.5 12V0C9-6 12-14 11.4-22C9-14 5-6 3 0V12Z" fill=${t.skin.shade} opacity=".7" />`}function Dr(t,e,{shoulder:s,sleeve:r}){let o=et(t,e,s),[n,i]=[r-2.5,r-7],[a,l]=[o.upper.length,9-o.lower.length],c=`M${n} -8Q${n+1} ${l*.5} ${i} ${l}H${-i}Q${-n-1} ${l*.5} ${-n} -8`;return{...o,cuff:i,end:l,edges:c,upperShape:`M${-r} 0A1 1 0 0 0 ${r} 0Q${r+2} ${-a/2} ${n} ${-a}A1 1 0 0 0 ${-n} ${-a}Q${-r-2} ${-a/2} ${-r} 0Z`,lowerShape:`${c}V0A1 1 0 0 0 ${n} 0Z`}}function Ht(t,e,s,r){let{shoulder:o,waist:n,sleeve:i}=s,a=Je(t)-i,l=`M-24 204Q${-o*.6} ${a-8} ${-o-4} ${a+.4}`,c=`${o+4} ${a+.4}Q${o*.6} ${a-8} 24 204V244H-24Z`,h=`${l}C${-o} 280 ${-n-6} 310 ${-n} 350L${-n-6} 420H${n+6}L${n} 350
    C${n+6} 310 ${o} 280 ${c}`,p=oe.map(_=>Dr(t,_,s)).map(({upper:_,lower:L,upperShape:He,lowerShape:ve})=>u`
      <path transform=${_.place} d=${He} /><path transform=${L.place} d=${ve} />`),{base:b,shade:y,deep:C,line:x,light:M}=e.sweater;return u`
    <clipPath id="trunk"><path d=${h} /></clipPath>
    <path d=${h} stroke=${x} stroke-width="2.8" /><path d=${h} fill=${b} />
    <g clip-path="url(#trunk)" fill=${y}><g transform="translate(0 8) scale(.91 1)">${p}</g></g>
    <g stroke=${x} stroke-width="2.8">${p}</g>
    <g fill=${b}>${p}<path d="${l}L${6-o} ${a+36}H${o-6}L${c}" /></g>
    ${Y(u`
      <path d="M${o+3} ${a+1}Q${o-9} ${a+18} ${o-i+4} ${a+46}" stroke=${C} stroke-width="1.1" />
      <path d="M36 ${a*.5+104}Q50 ${a-1} ${o-3} ${a+2.5}" stroke=${M} stroke-width="3" />`)}
    ${r}`}var Dt=(t,e,s)=>oe.map(r=>{let{lower:o,wrist:n,fingers:i,forefinger:a,cuff:l,end:c,edges:h,lowerShape:d}=Dr(t,r,s),{base:p,shade:b,line:y}=e.sweater;return u`
      <g transform=${o.place}>
        <g transform="${n} scale(${s.handScale})">${Mn(e,i,a)}</g>
        <rect x=${1.5-l} y=${c-5} width=${2*l-3} height="9" rx="2" fill=${s.cuff} stroke=${y} />
        <path d=${h} stroke=${y} stroke-width="2.8" /><path d=${d} fill=${p} />
        <path d="M${-l} ${c}Q${-l-4.5} ${c*.5} ${-l-4.5} -6Q${5-l} ${c*.3} ${4-l} ${c}Z" fill=${b} />
      </g>`});function Re(t,e){let s=g(t.mug,.5,1);return s?u`
    <g transform="translate(0 303) scale(${s})" stroke="#7d6a66">
      <path d="M-7-33q-6-7 0-13t0-13M8-35q-5-6 0-11t0-11" stroke="#fff" stroke-width="3" opacity=".55" />
      <path d="M-23-24H23V10Q23 27 7 27H-7Q-23 27-23 10Z" fill=${e.cream} />
      <path d="M-22.3-13Q0-7 22.3-13v5Q0-2-22.3-8Z" fill=${e.eye.base} stroke="none" />
      <ellipse cy="-24" rx="23" ry="5" fill=${e.cream} />
      <ellipse cy="-23.4" rx="19" ry="3" fill="#8a5236" stroke="none" />
    </g>`:m}function Le(t){let e=g(t.cushion,.5,1);return e?u`
    <g transform="translate(0 312) rotate(-7) scale(${e})">
      <path d="M-62-58Q-56-62-44-58Q0-68 44-58Q56-62 62-58Q64-52 60-42Q70 0 60 56H-60Q-70 0-60-42Q-64-52-62-58Z"
        fill="#f3e6d6" stroke="#94786a" />
      <path d="M-34-59Q-40 0-34 56M0-61V56M34-59Q40 0 34 56" stroke="#cf7f68" stroke-width="8"
        stroke-linecap="butt" opacity=".75" />
      <path d="M-57-54l11 10M57-54l-11 10" stroke="#c4ab98" />
    </g>`:m}function ne(t){let e=g(t.snore,.4,.8);return e?u`<path d="M-96 108h8l-8 9h8M-116 84h11l-11 13h11M-110 50h16l-16 19h16" stroke="#fff"
    stroke-width="3.6" opacity=${e} />`:m}var Ir=`M-46 4C-52-12-54-34-47-50C-44-62-34-69-24-71C-10-80 18-80 32-70C44-66 51-54 51-40C52-24 50-10 46 4
  L42.5 2C43-10 39-18 39-28C39-36 36-43 31-47C18-44 8-43 0-44C-10-44-22-45-29-48C-36-44-39-36-39-28C-39-18-43-10-42.5 2Z`,An=`M-29-48Q-30-60-24-70M-22-52C-14-66 6-70 24-67M-8-50C2-60 22-62 38-58M14-49Q30-54 44-46
  M-36-50Q-44-42-46-26M42-38Q47-30 46-18`;function Sn(t,e){let[s,r,o]=[t.turn*7,68+Xe(t),46+t.puff*5],n=`M-45-14C-47-76 47-76 45-14C46 6 ${o} 28 40 44C33 58 ${s+20} ${r} ${s} ${r}
    C${s-20} ${r} -33 58 -40 44C${-o} 28 -46 6 -45-14Z`,i=57+Xe(t)*2.6-t.chin*4,a=t.turn*11,l=`M-45.5 2C${-o-2} 22 -47 36 -42 48C-35 64 ${s-20} ${r+8} ${s} ${r+8}
    C${s+20} ${r+8} 35 64 42 48C47 36 ${o+2} 22 45.5 2H42C41 20 37 32 ${a+25} 36
    C${a+24} 50 ${a+14} ${i} ${a+5} ${i-1}Q${a} ${i-6} ${a-5} ${i-1}
    C${a-14} ${i} ${a-24} 50 ${a-25} 36C-37 32 -41 20 -42 2Z`,c=39-t.smile*4+1,h=u`
    <g transform="translate(${t.smirk*1.5} ${-t.jaw*1.5}) rotate(${-t.smirk*4} 0 33)">
      <path d="M0 30.500C7 27 17 29 25 ${c}C17 ${c+2} 6 39 0 36C-6 39-17 ${c+2} -25 ${c}C-17 29-7 27 0 30.500Z"
        fill=${e.hair.light} stroke=${e.hair.deep} stroke-width=".8" />
    </g>`,d={lashes:0,browWeight:4.2,browColour:e.hair.light,noseWidth:1.25,lipColour:e.lips.shade,lipFullness:.8,age:1};return u`
    <g transform=${fe(t)}>
      <g transform=${E(t,-1)}>${Y(zt(e))}</g>
      ${jt(t,e,n,u`<path d=${Ir} fill=${e.skin.shade} transform="translate(0 3.5)" />`)}
      <g transform=${E(t,2)}>
        <path d=${l} fill=${e.hair.base} stroke=${e.hair.deep} stroke-width="1" />
        <path d="M-38 38q2 10 8 17M38 38q-2 10-8 17M${s-14} ${r-3}l3 6M${s} ${r-1}v6M${s+14} ${r-3}l-3 6"
          stroke=${e.hair.pale} stroke-width="1.2" />
        <g clip-path="url(#skin)">${Ot(t,e,d,h)}</g>
        <path d=${Ir} fill=${e.hair.base} stroke=${e.hair.deep} stroke-width="1.1" />
        <path d=${An} stroke=${e.hair.pale} stroke-width="1.6" />
        <path d="M-4-76q-2-8-10-10M16-76q4-8 12-7" stroke=${e.hair.base} opacity=${t.frazzle} />
      </g>
    </g>`}function Cn(t,e){let{light:s,deep:r,line:o}=e.sweater,n="M26 201L39 208L52 234L43 240L55 246Q44 300 20 350Q34 270 26 201Z";return u`
    <path d="M-27 200Q0 216 27 200L34 260L20 350V420H-20V350L-34 260Z" fill=${e.cream} />
    <path d="M-33 240L0 288L33 240V420H-33Z" fill="#8d8f9c" stroke="#4c4a58" stroke-width="1.1" />
    <path d="M0 288V420" stroke="#4c4a58" stroke-width="1" />
    <path d="M4 300h0M4 318h0M4 336h0" stroke="#f0c25e" stroke-width="4.4" />
    <path d="M0 244h0M0 262h0" stroke="#b9aca6" stroke-width="3" />
    ${Y(u`
      <path d=${n} fill=${r} transform="translate(2.5 3.5)" />
      <path d=${n} fill=${s} stroke=${o} stroke-width="1.2" />
      <path d="M20 350V420" stroke=${o} />
      <path d="M23 196L28 204L17 230L0 215Q16 208 23 196Z" fill="#fff" stroke="#b9aca6" stroke-width="1" />`)}
    <g transform="translate(0 220) rotate(${t.swing*.5+t.frazzle*9})" fill="#b23a48" stroke="#6b1f2e" stroke-width="1.1">
      ${Y(u`<path d="M0-2L18-9Q22 0 18 10L0 3Z" /><path d="M4 0h7" />`)}
      <rect x="-4" y="-5" width="8" height="10.5" rx="2.5" />
    </g>`}var qr={colours:{hair:[196,196,202],skin:[164,110,78],eye:[104,66,40],sweater:[46,62,96]},draw(t,e){let s={shoulder:69,waist:62,sleeve:21.5,handScale:1.14,cuff:e.cream};return u`
      <g transform=${Pe(t)}>
        ${Nt(t,e,23)}${Ht(t,e,s,Cn(t,e))}${Sn(t,e)}
        ${Le(t)}${Re(t,e)}${ne(t)}${Dt(t,e,s)}
      </g>`}};var Oe="M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z",Ur="M0 9C-14 0-10-9-4.5-9Q-1-9 0-5Q1-9 4.5-9C10-9 14 0 0 9Z";function It(t,e,s=""){let r=e>0?t.wink:0,o=1-.2*e*t.browSkew,n=v(t.eyes*(1-r)*o,0,1.25),i=Math.max(t.eyeSmile,r,t.squeeze),a=$(7,-10,g(i,.6,.9)),l=$(a,-19,n),c=$(a,18-20*i,g(n,0,.35)),h=t.eyeSlant*$(.6,1,g(n,0,.4)),d=$(4,-1,Math.min(1,n*1.3));return u`
    <path fill="currentColor" stroke="currentColor" stroke-width="4.5"
      d="M-10 ${h*2}C${d-10} ${l+h*14} ${10-d} ${l-h*6} 10 ${-h*3}
        C${10-d} ${c} ${d-10} ${c} -10 ${h*2}Z" />
    <g display=${s?"inline":"none"} transform="scale(${e} 1) translate(${t.gazeX*3.4} ${t.gazeY*3+(l+c)*.3}) scale(${t.iris*g(n,.1,.6)})">
      <ellipse rx="5.6" ry="6.6" fill=${s} /><circle cx="-1.8" cy="-2.6" r=${1.8+t.sparkle} fill="#fff" />
    </g>
    <path d="M8 17q-5 8-3 11a3.6 3.6 0 0 0 6 0q2-3-3-11z" fill="currentColor"
      opacity=${Math.max(t.tears,e>0?t.welling*.8:0)} />`}function qt(t){let e=Math.max(t.teeth,t.wobble)>.5&&!t.sound,s=v(t.jaw,0,1.3),r=$(5,19,t.mouthWidth),[o,n]=[-t.smile*3+t.smirk*2,-t.smile*3-t.smirk*4],i=t.smile*$(7,0,g(s,0,.4))-s*9*(1-v(t.smile)),a=t.smile*7+s*12,l=r*$(.5,.9,g(s,0,.4)),c=e?"M-18 3l6-5 6 5 6-5 6 5 6-5 6 5":`M${-r} ${o}C${-l} ${i} ${l} ${i} ${r} ${n}
      C${l} ${a} ${-l} ${a} ${-r} ${o}Z`;return u`<path d=${c} transform="translate(${t.smirk*3})" fill=${e?"none":"currentColor"}
    stroke="currentColor" stroke-width="3.4" />`}var ge=96,Ss=166,Vr=72;function Gr(t,e,s){let r=2.5+2*t.vigour+6*t.sound*t.jaw+2*t.wobble;return`M${Array.from({length:Vr},(n,i)=>{let a=2*Math.PI*i/Vr,l=(i%3?-.3:1)*11*t.frazzle,c=e+r*Math.sin(s*(a+t.swing/30))+l;return`${(c*Math.sin(a)).toFixed(1)} ${(c*Math.cos(a)).toFixed(1)}`}).join("L")}Z`}function En(t,e){return oe.map(s=>{let r=(t[`${s}X`]+22)*(s==="left"?-1:1),o=Math.min(t[`${s}Y`],330)-50-Ss,n=Math.max(1,(ge+28)/Math.hypot(r,o));return u`
      <g transform="translate(${r*n} ${Ss+o*n-t.rise}) scale(${$(.8,1.1,t[`${s}Fingers`])})">
        <circle r="26" fill="url(#halo)" /><circle r="11" fill=${e.sweater.shade} />
        <circle cx="-1.4" cy="-1.4" r="9" fill=${e.sweater.base} /><circle cx="-4" cy="-4" r="2.6" fill="#fff" opacity=".8" />
      </g>`})}function Tn(t,e){let s=v((t.vigour+1)/2),r=1+.035*(t.shoulders+t.vigour)-.06*t.puff,o=`translate(${t.lean*4} ${Ss-t.rise*2.2}) rotate(${t.tilt})`,n=a=>u`
    <g transform="rotate(${-13+t.swing*.5}) translate(0 14)" stroke=${e.sweater.base}>
      <path d="M-138 14A138 44 0 0 ${a} 138 14" stroke-width="5" />
      <path d="M-149 14A149 51 0 0 ${a} 149 14" stroke=${e.sweater.pale} />
    </g>`,i=a=>u`
    <g transform="scale(${a} 1) translate(32 -12)">
      <circle r="34" fill="url(#halo)" opacity=".16" />
      <g transform="scale(1.08 ${1.2-.45*t.glasses})">${It(t,a)}</g>
      <path d=${Oe} transform="translate(20 -26) scale(${t.sparkle*.7})" fill="currentColor" />
      <ellipse cx="20" cy="28" rx="22" ry="14" fill="url(#rose)" opacity=${v(t.blush*2)} />
    </g>`;return u`
    ${Z("halo","#fff")}${Z("rose","#ff9ad0")}${Z("core",e.mood.light)}${Z("mist",e.eye.base)}
    <radialGradient id="ball" cx=".45" cy=".3" r=".75">
      <stop offset=".15" stop-color=${e.skin.base} /><stop offset=".72" stop-color=${e.hair.base} />
      <stop offset="1" stop-color=${e.eye.base} />
    </radialGradient>
    <ellipse cx=${t.lean*4} cy="322" rx=${70-t.rise} ry="8" fill=${e.mood.deep} opacity=".18" />
    <g transform=${o}>
      <circle r=${$(125,165,s)} fill="url(#halo)" />
      <path d=${Gr(t,ge+$(12,24,s),5)} fill=${e.mood.base} opacity=".22" />
      <path d=${Gr(t,ge+$(6,12,s),7)} fill=${e.mood.base} opacity=".4" />
      ${n(1)}
      <g transform="scale(${1/r} ${r})" color=${e.eye.pale}>
        <clipPath id="edge"><circle r=${ge} /></clipPath>
        <circle r=${ge} fill="url(#ball)" />
        <g clip-path="url(#edge)">
          <circle cx="-84" cy="-10" r="70" fill="url(#mist)" opacity=".6" />
          <ellipse cx="50" cy="74" rx="100" ry="70" fill="url(#core)" opacity=${$(.6,1,s)} />
          <g fill=${e.mood.pale} opacity=".24" transform="rotate(${t.swing-t.tilt})">
            <path d="M-100 30C-50 ${$(60,90,s)} 20 ${$(50,20,s)} 100 44V100H-100Z" />
            <path d="M-100 62C-40 30 30 96 100 12V100H-100Z" />
          </g>
          <circle r=${ge} fill="#e2382f" opacity=${t.flush*.45} />
        </g>
        <circle r=${ge} stroke="#fff" stroke-width="1.6" opacity=".7" />
        <path d="M-72-36A80 80 0 0 1-30-75" stroke="#fff" stroke-width="5" opacity=".55" />
        <g transform="${E(t,26)} translate(${t.gazeX*7} ${t.gazeY*7-6})">
          ${i(-1)}${i(1)}<g transform="translate(0 27)">${qt(t)}</g>
        </g>
      </g>
      ${n(0)}
    </g>
    <g transform="translate(4 -30)">${ne(t)}</g>${En(t,e)}`}var Fr={colours:{hair:[104,110,240],skin:[30,40,122],eye:[130,232,255],sweater:[250,196,92]},draw:Tn};var Ut=72,[Vt,$e,Br,K]=["#46505f","#6b7788","#1a2230","#323a48"];function Pn(t,e){let s=v((t.vigour+1)/2),[r,o]=[$(34,0,Math.sqrt(s)),$(-8,-27,s)],n=t.frazzle*8;return u`
    <g transform="translate(0 -62) rotate(${t.swing})">
      <circle cx=${r} cy=${o} r="20" fill="url(#glow)" opacity=${Math.max(s,t.sound)} />
      <path d="M0 0L${-n} -9Q${n*2} ${$(-26,-15,s)} ${r} ${o}" stroke=${Vt} stroke-width="3" />
      <circle cx=${r} cy=${o} r="6" fill=${e.hair.base} stroke=${K} />
      <circle cx=${r-2} cy=${o-2} r="1.6" fill=${e.hair.pale} />
      <path d="M-13 6Q-12-4 0-4T13 6Z" fill=${$e} stroke=${K} />
    </g>`}function Rn(t,e){let s=r=>u`
    <g transform="scale(${r} 1) translate(25 -2)">
      <g transform="translate(${t.gazeX*3*r} ${t.gazeY*2})">
        <circle r="25" fill="url(#lamp)" opacity=${.12+.2*t.eyes} />${It(t,r,Br)}
      </g>
      <path d="M-12 0H12" stroke="currentColor" stroke-width="4" opacity=".75"
        transform="translate(0 ${-23-t.brows*4+r*t.browSkew*3}) rotate(${-t.browSlant*17})" />
      <path d="M7 23l2-4M13 23l2-4M19 23l2-4" stroke="#ff8f8f" stroke-width="2.4" opacity=${g(t.blush,.1,.4)} />
      <path d="M-18-9v-7h7M11-16h7v7M18 9v7h-7M-11 16h-7v-7" stroke="currentColor" opacity=${g(t.glasses,.4,.7)} />
    </g>`;return u`
    <clipPath id="screen"><rect x="-56" y="-41" width="112" height="88" rx="22" /></clipPath>
    <rect x="-56" y="-41" width="112" height="88" rx="22" fill=${Br} stroke=${$e} stroke-width="4" />
    <g clip-path="url(#screen)" color=${t.flush>.6?"#ff8a70":e.eye.light}>
      ${Z("lamp","currentColor")}
      <path d="M-60-45H60V50H-60Z" fill="#d8322a" opacity=${t.flush*.25} />
      <path d="M-60-45H22L-60 22Z" fill="#fff" opacity=".05" />
      <g transform=${E(t,8)}>
        ${s(-1)}${s(1)}<g transform="translate(0 27)">${qt(t)}</g>
      </g>
    </g>`}var Ln=(t,e)=>u`
  <g transform="translate(0 10) ${fe(t)}">
    ${Pn(t,e)}
    <g transform=${E(t,-3)} stroke=${K}>
      ${Y(u`
        <rect x="68" y="-10" width="15" height="24" rx="5" fill=${t.sound>.5?e.eye.light:$e} />
        <rect x="58" y="-20" width="19" height="44" rx="8" fill=${e.hair.base} />`)}
    </g>
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${e.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${Vt} opacity=".22" />
    <rect x="-68" y="-58" width="130" height="112" rx="31" fill=${e.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" stroke=${K} />
    <path d="M-59-36Q-54-50-36-52H-22" stroke="#fff" stroke-width="3" opacity=".8" />
    <g transform=${E(t,5)}>${Rn(t,e)}</g>
  </g>`;function On(t,e){let s="M-40 212H40Q66 212 66 240L60 318Q58 338 38 338H-38Q-58 338-60 318L-66 240Q-66 212-40 212Z";return u`
    <g stroke=${K}>
      <path d="M-17 170h34v50h-34zM-40 330h80v90h-80z" fill=${Vt} />
      <path d="M-16 196h32M-16 204h32M-39 346h78M-39 355h78" stroke=${$e} stroke-width="2.4" />
      <path d=${s} fill=${e.sweater.shade} />
      <path d=${s} fill=${e.sweater.base} stroke="none" transform="translate(-3.5 12) scale(.935 .947)" />
      <path d="M-32 212Q0 234 32 212Q0 204-32 212Z" fill=${e.skin.base} />
      <rect x="-36" y="244" width="72" height="50" rx="12" fill=${e.skin.base} />
      <g stroke-width="6" stroke-linecap="butt">
        <path d="M-23 281A23 23 0 0 1-12 261.5" stroke=${$e} />
        <path d="M-10.5 260.500A23 23 0 0 1 10.5 260.5" stroke=${e.sweater.base} />
        <path d="M12 261.500A23 23 0 0 1 23 281" stroke=${e.hair.base} />
      </g>
      <path d="M0 0V-21" stroke-width="2.4" transform="translate(0 282) rotate(${t.vigour*72+t.swing})" />
      <circle cy="282" r="3.5" fill=${K} />
      <path d="M-32 308h30M-32 315h30" stroke=${e.sweater.deep} stroke-width="3" />
      <circle cx="27" cy="311" r="5" fill=${e.mood.base} /><circle cx="13" cy="311" r="3.5" fill=${e.eye.light} />
    </g>`}function zn(t,e,s){let{place:r,length:o}=et(t,s,Ut).upper;return u`
    <g transform=${r}>
      <path d="M0 0V${-o}" stroke=${K} stroke-width="23" />
      <path d="M0 0V${-o}" stroke=${$e} stroke-width="20" stroke-dasharray="7 2" stroke-linecap="butt" />
    </g>
    <g transform="translate(${s==="left"?-Ut:Ut} ${Je(t)})" stroke=${K}>
      <circle r="21" fill=${e.skin.base} /><circle r="8" fill=${e.hair.base} />
    </g>`}function jn(t,e,s){let{lower:r,wrist:o,fingers:n,forefinger:i}=et(t,s,Ut),a=(h,d)=>`M${h} -24l${h*.6*n**6} ${-$(6,21,d)}`,l=[a(9.5,n*.85),a(0,n),a(-9.5,i),`M-11-11l${$(-5,-12,n)} -11`],c=5-r.length;return u`
    <g transform=${r.place} stroke=${K}>
      <g transform=${o}>
        <path d="M0 8V-6" stroke-width="13" />
        <path d=${l.join("")} stroke-width="10" /><path d=${l.join("")} stroke=${$e} stroke-width="7.2" />
        <rect x="-14.5" y="-27" width="29" height="25" rx="9" fill=${e.skin.base} />
      </g>
      <circle r="14" fill=${Vt} />
      <path d="M-14-8Q0 0 14-8L17 ${c+6}Q17 ${c} 11 ${c}H-11Q-17 ${c} -17 ${c+6}Z" fill=${e.skin.base} />
      <path d="M-15.8 ${c+11}H15.8" stroke=${e.hair.base} stroke-width="5" stroke-linecap="butt" />
    </g>`}var Wr={colours:{hair:[240,122,62],skin:[230,234,236],eye:[84,226,232],sweater:[74,138,158]},draw:(t,e)=>u`
    <g transform=${Pe(t)}>
      ${On(t,e)}${oe.map(s=>zn(t,e,s))}${Ln(t,e)}
      ${Le(t)}${Re(t,e)}${ne(t)}${oe.map(s=>jn(t,e,s))}
    </g>`};var Yr="#24465a",Cs="#f0c25e",Nn=`M12-75C38-79 58-58 60-28C61-10 59 2 63 16C67 30 76 38 75 54C75 62 71 68 70 74C70 80 73 84 77 86C70 90 63 89 59 86C56 96 48 102 38 104H-42
  C-60 100-76 80-78 58C-79 42-70 34-68 20C-66 6-70-8-67-28C-62-64-26-88 12-75Z`,Kr="M15-53C6-40-12-38-27-29C-41-20-44-6-44 10C-44 26-49 34-47 48C-45 60-35 68-36 82C-37 94-45 102-56 104",Xr="C-52 100-51 96-52 92C-58 97-70 96-77 90C-73 88-71 84-72 79C-74 72-78 68-78 58",Qr=`${Kr}${Xr}C-78 44-69 34-67 20C-65 6-69-8-66-28C-61-63-26-86 12-74Z`,Jr="M15-53C22-42 36-38 41-22C43-15 44-8 45-1C48-6 53-6 55 0",Zr=`${Jr}C59-8 59-18 59-28C57-57 38-77 12-74Z`,Hn=`M6-68C-16-72-42-60-53-36C-42-52-20-64 6-68ZM7-60C-8-54-30-52-44-32C-32-46-10-48 7-60Z
  M22-67C36-66 48-54 51-38C44-52 35-62 22-67ZM-57 6C-55 24-66 38-66 58C-61 42-51 28-57 6Z`,Dn=`M12-74Q16-64 15-53M10-56C-8-44-40-44-51-12M-60-18C-60 0-58 10-60 20M-52 28C-58 48-47 62-46 74Q-46 84-52 92
  M-70 52C-71 66-60 72-63 86M20-56C34-50 46-34 49-12`,In=(t,e)=>u`
  <g transform="${fe(t)} ${E(t,1)} skewX(${t.swing*.2})">
    <path d=${Nn} fill=${e.hair.base} stroke=${e.hair.line} />
    <path d="M-50 0H48C56 26 50 40 54 56Q56 82 38 103H-50Z" fill=${e.hair.deep} />
    <path d="M59 22C62 36 72 46 65 68C65 50 58 40 59 22Z" fill=${e.hair.sheen} />
  </g>`;function qn(t,e){let[s,r,o]=[t.turn*7,64+Xe(t),45+t.puff*5],n=`M-45-14C-46-74 46-74 45-14C46 6 ${o} 25 38 38C31 52 ${s+15} ${r} ${s} ${r}
    C${s-15} ${r} -31 52 -38 38C${-o} 25 -46 6 -45-14Z`,i={lashes:1,browWeight:2.3,browColour:e.hair.shade,noseWidth:.9,lipColour:e.lips.base,lipFullness:1,age:0};return u`
    <g transform=${fe(t)}>
      <g transform=${E(t,-1)}>
        ${zt(e)}
        <ellipse cx="47.5" cy="28" rx="4" ry="8" stroke=${Cs} stroke-width="2.2"
          transform="rotate(${t.swing-t.tilt} 47.5 20)" />
      </g>
      ${jt(t,e,n,u`
          <path d="${Qr}${Zr}" fill=${e.skin.shade} transform="${E(t,1)} translate(1 4.5)" />
          ${Ot(t,e,i)}`)}
      <g transform="${E(t,1)} skewX(${t.swing*.2})">
        <path d=${Zr} fill=${e.hair.base} /><path d=${Qr} fill=${e.hair.base} />
        <path d="${Kr}${Xr}${Jr}" stroke=${e.hair.line} stroke-width="1.2" />
        <path d=${Hn} fill=${e.hair.sheen} />
        <path d=${Dn} stroke=${e.hair.deep} stroke-width="1.1" />
        <path d="M-6-78q-3-9-13-10M22-75q6-8 15-6M-48-60q-9-4-15 2" stroke=${e.hair.base} opacity=${t.frazzle} />
      </g>
    </g>`}function Un(t,e){let{light:s,shade:r,line:o}=e.sweater,n=Math.max(v((t.vigour+1)/2),t.sound),i="M24 202L36 208L48 236L38 241L47 250Q36 296 17 334Q28 262 24 202Z";return u`
    <path d="M-26 207Q-20 232 0 232T26 207L30 260L18 334L24 420H-24L-18 334L-30 260Z" fill=${Yr} />
    <path d="M-24 214Q-18 233 0 233T24 214" stroke="#3b657b" stroke-width="2.6" />
    <path d="M-20 206Q-16 236 0 250Q16 236 20 206" stroke=${Cs} stroke-width="1" />
    <circle cy="253" r="3.2" fill=${Cs} />
    ${Y(u`
      <path d=${i} fill=${r} transform="translate(2.5 3.5)" />
      <path d=${i} fill=${s} stroke=${o} stroke-width="1.2" />
      <path d="M17 334L23 420" stroke=${o} />`)}
    <g transform="translate(36 262)">
      <circle r="16" fill="url(#glow)" opacity=${n} />
      <path d=${Oe} fill="#fffbea" stroke=${o} stroke-width="1.3" transform="scale(${.55+.2*n})" />
    </g>`}var eo={colours:{hair:[82,46,44],skin:[238,186,152],eye:[52,134,128],sweater:[232,164,56]},draw(t,e){let s={shoulder:63,waist:55,sleeve:20,handScale:1.1,cuff:Yr};return u`
      <g transform=${Pe(t)}>
        ${In(t,e)}${Nt(t,e,18)}${Ht(t,e,s,Un(t,e))}
        ${qn(t,e)}${Le(t)}${Re(t,e)}${ne(t)}${Dt(t,e,s)}
      </g>`}};var tt={woman:eo,man:qr,robot:Wr,orb:Fr},st=Object.keys(tt),Vn=new Map([["butler","man"],["grump","robot"],["ship","orb"]]),Es=t=>st.find(e=>e===String(t).trim().toLowerCase()),Gt=(t,e)=>Es(t)??Vn.get(e)??"woman";var X=[83,338,86,420,0,.5,.5,-1],ye=[122,316,78,372,0,0,0,-1],rt=[80,334,4,338,4,.6,.6,-1],Ft=[80,336,22,298,6,.86,.86,-1],Bt=[62,326,28,230,0,0,.85,-1],to={mug:0,cushion:0},Wt=([t,e,s,r,o,n,i,a])=>({...to,leftElbowX:t,leftElbowY:e,leftX:s,leftY:r,leftBend:o,leftFingers:n,leftPoint:i,leftPalm:a}),be=([t,e,s,r,o,n,i,a])=>({...to,rightElbowX:t,rightElbowY:e,rightX:s,rightY:r,rightBend:o,rightFingers:n,rightPoint:i,rightPalm:a}),k=(t,e=t)=>({...Wt(t),...be(e)}),ot={...k(X),lean:0,rise:0,shoulders:0,tilt:0,turn:0,chin:0,vigour:0,swing:0,frazzle:0,eyes:.9,eyeSlant:0,eyeSmile:0,wink:0,iris:1,gazeX:0,gazeY:0,sparkle:0,welling:0,tears:0,bags:0,snore:0,glasses:0,squeeze:0,brows:0,browSlant:0,browSkew:0,smile:.2,jaw:0,mouthWidth:.4,smirk:0,teeth:0,wobble:0,puff:0,blush:0,flush:0,sound:0},so=Object.keys(ot);function Qt(t,e,s){let r={...t};for(let o of Object.keys(e))r[o]=$(t[o],e[o]??t[o],s);return r}var Gn=[180,360],Zt=class{constructor(e){this.between=e;this.standingDue=0}force(e,s){this.last={name:e,at:s}}offer(e,s){s>=this.freeAt&&this.force(e,s)}interrupt(){this.standingDue=0,this.last&&(this.last={name:"",at:this.last.at})}frame(e,s){e&&s>=Math.max(this.standingDue,this.freeAt)&&(this.force(e,s),this.standingDue=s+this.between(...Gn));let r=(this.last?.at??-1/0)+4;return this.last?.name&&s<r?{emote:this.last,wakeAt:r}:{wakeAt:e?Math.max(this.standingDue,this.freeAt):1/0}}get freeAt(){return(this.last?.at??-1/0)+30}};var Yt={bounce:{seconds:3,pose:{...k([92,334,40,346,10,.8,.8,-1],ye),chin:1,tilt:-9,lean:-3,shoulders:.7,jaw:1.05,mouthWidth:1.1,eyes:0,squeeze:1},swing:{rise:[4,3],shoulders:[.4,3],swing:[12,3]}},clap:{seconds:3,pose:{...k([82,334,24,288,32,.85,.85,-1]),tilt:6},swing:{leftX:[8,2.5],rightX:[8,2.5],rise:[1.5,2.5]}},eye_roll:{seconds:2.2,pose:{gazeY:-1.2,gazeX:0,eyes:.6,chin:.5,tilt:5},swing:{gazeX:[1,.45]}},facepalm:{seconds:3.5,pose:{...Wt([92,262,48,150,-6,.9,.9,-1]),tilt:-8,chin:-.6,turn:-.15,gazeX:.3},swing:{turn:[.08,.9]}},fume:{seconds:2.2,pose:{...k([106,328,100,266,-8,0,0,1]),shoulders:1,puff:1,flush:1},swing:{lean:[.7,6],leftY:[4,5],rightY:[4,5]}},hand_on_heart:{seconds:4,pose:{...Wt(Ft),...be(X),tilt:-8,shoulders:.4},swing:{lean:[1.2,.4]}},look_around:{seconds:4,pose:{turn:0,gazeX:0},swing:{turn:[.6,.25],gazeX:[1,.25]}},look_down:{seconds:4,pose:{chin:-1,gazeY:1,gazeX:-.5,turn:-.3}},nod:{seconds:1.8,pose:{},swing:{chin:[.7,1.6],swing:[6,1.6]}},ponder:{seconds:4,pose:{...k(rt,Bt),tilt:8,lean:2,gazeX:.7,gazeY:-.6,browSkew:-.5,mouthWidth:.15},swing:{rightPoint:[.15,1.5]}},scratch_head:{seconds:4,pose:{...k(X,[136,208,84,140,6,.6,.6,1]),tilt:-7,chin:-.4,turn:-.25,shoulders:.6},swing:{rightY:[4,2.5]}},shake_head:{seconds:2,pose:{turn:0},swing:{turn:[.55,1.5],swing:[10,1.5]}},shrug:{seconds:3.5,pose:{...k([90,332,116,284,26,.95,.95,-1]),shoulders:1.3,tilt:-12,browSkew:1.1,smirk:-.8,smile:-.35,jaw:0,gazeX:-.5,gazeY:-.4},swing:{shoulders:[.25,.6]}},sigh:{seconds:3,pose:{eyes:0,jaw:.3,mouthWidth:.15,smile:0,chin:-.5},swing:{shoulders:[.9,.33],rise:[3,.33]}},startle:{seconds:3,pose:{...k([96,326,98,254,12,1,1,1]),rise:9,shoulders:1},swing:{swing:[7,3]}},stretch:{seconds:4,pose:{...k([132,176,118,98,-14,0,0,1]),eyes:0,eyeSmile:1,rise:7,shoulders:1.2,chin:.7,tilt:0},swing:{lean:[4,.3]}},sulk:{seconds:5,pose:{...k([80,322,-34,306,8,.7,.7,-1],[80,324,-30,328,10,0,0,-1]),turn:1.15,chin:.8,tilt:8,lean:2,shoulders:.6,eyes:0,eyeSlant:1.1,brows:-.6,browSlant:1.1,puff:.3,mouthWidth:.3,smile:-.7,smirk:0,jaw:0,browSkew:0}},sway:{seconds:5,pose:{},swing:{lean:[3,.4],tilt:[4,.4],swing:[10,.4]}},wave:{seconds:2.6,pose:be([112,312,126,232,0,1,1,1]),swing:{rightX:[10,2],rightBend:[18,2]}},wink:{seconds:3,pose:{...k(ye,[104,328,120,254,0,0,1,1]),wink:1,jaw:.3,smile:1,smirk:.6,tilt:8,lean:3,gazeX:0},swing:{rightBend:[14,1.8]}},wipe_tear:{seconds:4,pose:{...k([78,290,46,178,0,0,.7,-1],X),eyes:0,tilt:-6},swing:{leftX:[3,1.3],shoulders:[.25,2]}},yawn:{seconds:3.4,pose:{...be([78,296,38,192,-30,.85,.85,-1]),eyes:0,eyeSmile:0,jaw:1.2,smile:0,mouthWidth:.4,chin:.8,shoulders:.7,tilt:-5}}},ro=["look_around","sway","nod"],ze=t=>t&&Object.hasOwn(Yt,t)?Yt[t]:void 0;function oo(t,{energy:e}){let{happy:s=0,relaxed:r=0,sad:o=0,angry:n=0,surprised:i=0,blush:a=0,lids:l=0}=t,c=Math.max(n,i,o),h=g(e,-.05,-.45)*(1-g(c,.25,.6)),d=g(l,.1,.4)*g(s,.1,.4);return{happy:s,relaxed:r,sad:o,angry:n,surprised:i,blush:a,teasing:d,dozing:h*g(r,.15,.7),weary:h*(1-g(r+s,.15,.6)),intent:g(e,.2,.5)*(1-g(Math.max(s,c,r),.2,.45)),fond:g(a,.3,.6)*g(s,.1,.4)*(1-g(o,0,.25))*(1-d),thrilled:g(s,.4,.8)*g(i,.1,.4),gleeful:g(s+r*.5,.72,.85)*(1-g(c,.1,.3)),peeved:g(n,.2,.4)*(1-g(n,.6,.9)),furious:g(n,.6,.95),flustered:g(a,.7,1)}}function no(t,e){let s=oo(t,e),{happy:r,relaxed:o,sad:n,angry:i,surprised:a,dozing:l,weary:c,intent:h,teasing:d,furious:p}=s,b=.92+.3*a*(1-.7*s.thrilled)-.3*o*(1-s.fond)-.2*n-.28*p,y=.36*s.peeved+.46*c+.1*h+.06*d;return{...ot,rise:5*e.energy-7*n-8*c+4*a,shoulders:.7*p+.5*a-.8*n-.9*c+.5*s.fond,tilt:5*r+10*l*(1-s.fond)+5*s.fond-9*d-4*n-6*c-4*s.peeved,turn:.4*d-.3*s.peeved,chin:.3*r-.7*n-.45*p-.4*c-.3*h,vigour:v(1.5*e.energy+.4*r+a-1.1*n,-1,1),frazzle:g(i,.3,.9),eyes:(b-y)*(1-l)*(1-s.gleeful),eyeSlant:1.1*p+.3*s.peeved+.15*h-.8*n,eyeSmile:Math.max(s.gleeful,.6*r*(1-a)*(1-l),.42*s.fond),wink:g(d,.5,1)*.12,iris:1-.2*a*(1-s.thrilled)*a-.12*p,gazeX:.85*s.peeved-.75*d-.8*s.flustered,gazeY:.45*n*(1-r)+.3*c,sparkle:s.thrilled,welling:g(n,.35,.55),tears:g(n,.75,1),bags:c,snore:l*(1-s.fond),glasses:h,brows:a+.3*r-.7*i-.35*h-.3*c-.3*l,browSlant:1.15*i+.25*s.peeved+.2*h-1.5*n-.25*o-.12*s.fond,browSkew:1.1*d+.35*s.peeved,smile:v(.2+1.3*r+1.1*o-1.3*n*(1-r)-1.1*i,-1,1)*(1-.9*a*(1-s.thrilled))*(1-.9*l*(1-s.fond)),jaw:Math.max(g(r,.45,1)*.6+.25*g(r,.45,.6)*(1-l)-.35*n,.9*a,.55*p,.16*l*(1-s.fond),.22*c)*(1-s.fond)+.22*s.fond*(1-l),mouthWidth:.4+.55*r+.2*o*(1-l)+.55*p-.15*a-.4*l*(1-s.fond)-.15*h,smirk:.9*d-.5*s.peeved,teeth:p,wobble:Math.max(s.flustered,g(n,.8,1)),blush:.5*s.blush+.5*s.flustered,flush:Math.max(p,.3*s.flustered)}}function io(t,e){let s=oo(t,e);return[[.4,k(X)],[s.relaxed,{...k([88,338,46,322,-4,.55,.55,-1]),mug:1}],[s.happy,k(X,ye)],[s.sad,k([72,338,-18,330,14,.6,.6,-1],[78,340,72,420,0,.5,.5,-1])],[s.weary,k([78,342,74,424,0,.5,.5,-1])],[s.peeved,k(ye)],[s.furious,k([104,334,96,280,-8,0,0,1])],[s.intent,k(rt,Bt)],[s.fond,k(Ft,X)],[s.teasing,k(ye,[104,330,116,256,-4,0,1,1])],[s.thrilled,k([104,326,128,252,6,1,1,1])],[s.dozing,k(rt,[70,316,42,204,24,.75,.75,-1])],[s.dozing*s.fond*1.1,{...k([88,330,22,308,6,.8,.8,-1],[88,340,26,338,8,.8,.8,-1]),cushion:1}]].reduce((o,n)=>n[0]>o[0]?n:o)[1]}var Fn=.25,Bn={energy:.1,warmth:.1},Wn=be([116,272,78,172,8,.8,.8,1]),Kt=t=>t.gestures&&t.intensity>=Fn,Qn=t=>Math.min(t,1+(t-1)*.2);function Zn(t,e){let s={eyes:Math.max(t.eyes,.7),eyeSmile:Math.min(t.eyeSmile,.4),snore:0};switch(e.activity){case"listening":return{...t,...s,...Kt(e)&&{...Wn,tilt:8,lean:2.5,turn:-.2},eyes:Math.max(t.eyes,1),brows:t.brows+.6,gazeX:0,gazeY:0,jaw:0,vigour:1,sound:1};case"processing":return{...t,...s,gazeX:-.7,gazeY:-.8,jaw:0,browSkew:.5};case"responding":return{...t,...s,gazeX:0,gazeY:0,jaw:.45,teeth:0,wobble:0,sound:1};default:return t}}function ao(t,e){let s=t.sulk?.face??e.face??t.mood.face,r=s!==t.mood.face,o=r?Bn:t.dials,n=t.face?Qn(t.intensity):0,i=Qt(ot,no(s,o),n);if((r||e.glancing)&&(i.eyes*=1-v((s.lids??0)*n,0,.7)),Kt(t)){let a=t.sulk?ze(t.sulk.hold):e.move;i={...i,...t.sulk?{}:io(s,o),...a?.pose}}return t.sulk?t.activity==="responding"?{...i,jaw:.3,sound:1}:i:e.face&&t.activity!=="listening"?{...i,sound:+(t.activity==="responding")}:Zn(i,t)}var Yn=6,Kn=.17,lo=.2,co=[2.5,6],Xn=.7,Jn=.85,Ts=3,ho=[8,20],po=[20,40],Xt=class{constructor(e,s,r=Math.random){this.random=r;this.still=!1;this.drawnAt=0;this.mouth=0;this.scene=e,this.blinkAt=s+this.between(...co),this.glanceAt=s+this.between(...ho),this.idleAt=s+this.between(...po),this.emotes=new Zt((o,n)=>this.between(o,n))}setScene(e){e.sulk&&!this.scene.sulk&&(this.feeling=this.playing=void 0,this.emotes.interrupt()),this.scene=e}feel({face:e,gesture:s},r){this.scene.sulk||(this.feeling={face:e,until:r+Yn},this.play(s,r))}play(e,s){let r=ze(e);this.playing=r&&{move:r,from:s,until:s+r.seconds},this.idleAt=s+this.between(...po)}emote(e,s,r=!1){r?this.emotes.force(e,s):this.emoting&&!this.scene.sulk&&this.emotes.offer(e,s)}frame(e,s){let{scene:r,still:o}=this;this.advance(e);let n=Kt(r)&&!r.sulk?this.playing?.move:void 0,i=!o&&e>=this.glanceAt,a=ao(r,{face:this.feeling?.face,move:n,glancing:i}),l=Math.min(e-this.drawnAt,.05),c=Qt(this.pose??a,a,1-Math.exp(-l/Kn)),h=o||so.every(M=>Math.abs(c[M]-a[M])<.02);this.pose=h?a:c,this.drawnAt=e;let d=this.emoting?(r.sulk??r.mood).emote:null,{emote:p,wakeAt:b}=this.emotes.frame(d,e),y=[b,this.feeling?.until??1/0,this.playing?.until??1/0];if(o)return{pose:a,move:n,emote:p,wakeAt:Math.min(...y)};let C=!h||n?.swing||r.activity==="responding",x=this.glanceAt+(i?Ts:0);return{pose:this.enliven(this.pose,n,e,s),move:n,emote:p,wakeAt:C?e:Math.min(...y,this.blinkAt,this.idleAt,x)}}get emoting(){return this.scene.emotes&&this.scene.intensity>0}between(e,s){return $(e,s,this.random())}advance(e){if(e>=(this.feeling?.until??1/0)&&(this.feeling=void 0),e>=(this.playing?.until??1/0)&&(this.playing=void 0),e>=this.blinkAt+lo&&(this.blinkAt=e+this.between(...co)),e>=this.glanceAt+Ts&&(this.glanceAt=e-Ts+this.between(...ho)),e>=this.idleAt){let{mood:s,activity:r}=this.scene,o=s.idle.length&&this.random()<.5?s.idle:ro,n=!this.still&&r==="idle";this.play(n?o[Math.floor(this.random()*o.length)]:null,e)}}enliven(e,s,r,o){let n={...e};if(s?.swing&&this.playing){let i=r-this.playing.from,a=g(i,0,.4)*g(i,s.seconds,s.seconds-.5);for(let[l,[c,h]]of Object.entries(s.swing))n[l]+=a*c*Math.sin(2*Math.PI*h*i)}if(this.scene.activity==="responding"){let i=o??v(.4+.35*Math.sin(r*23)+.25*Math.sin(r*8.7));this.mouth=$(this.mouth,i,Xn),n.jaw=this.mouth*Jn,n.mouthWidth*=1-.3*this.mouth,n.chin+=.12*this.mouth}return r>=this.blinkAt&&(n.eyes*=1-Math.sin(Math.PI*(r-this.blinkAt)/lo)),n}};var ti=.22,uo=(t,e)=>u`
  <path d=${t} stroke="#fff" stroke-width="5.6" /><path d=${t} stroke=${e} stroke-width="3" />`,mo=(t,e,s)=>u`
  <path d=${t} fill=${e} stroke="#fff" stroke-width="1.5" />
  <path d=${s} stroke="#fff" stroke-width="1.4" opacity=".8" />`,Jt={hearts:{count:2,motion:"float",size:.056,drawing:mo(Ur,"#f9716b","M-6.5-3.5q0-2.5 2-2.8")},sweat:{count:1,motion:"slide",size:.06,drawing:mo("M0-11C3-5 7-1 7 3.5A7 7 0 0 1-7 3.5C-7-1-3-5 0-11Z","#62c1f8","M-4 3q0 3 2.5 4")},anger:{count:1,motion:"throb",size:.062,drawing:uo("M-3-9q0 6-6 6M3-9q0 6 6 6M-3 9q0-6-6-6M3 9q0-6 6-6","#ef3b45")},question:{count:1,motion:"bob",size:.072,drawing:uo("M-5-4.5C-5-10.5 5-10.5 5-4.5C5-1 0-1 0 3M0 8.5v.1","#3d8bf2")}},si=[[78,22],[22,30],[87,43],[12,48],[68,9],[30,11],[91,16],[9,19]];function fo(t,e,s){let r=t.toLowerCase(),o=l=>Object.hasOwn(l,r)?l[r]:void 0,n=o(e)??o(Jt);if(!n)return m;let i=`${n.size/ti*Lr*100/Te.width}%`,a="url"in n?f`<img src=${n.url} alt="" @error=${()=>s(n.url)} style=${j({width:`${n.frames*100}%`,animationDuration:`${n.frames/n.fps}s`,animationTimingFunction:`steps(${n.frames})`})} />`:f`<svg viewBox="-12 -12 24 24" fill="none" stroke-linecap="round" stroke-linejoin="round">
          ${n.drawing}
        </svg>`;return si.slice(0,n.count).map(([l,c],h)=>f`
      <div class="emote ${n.motion}" data-emote=${r} style=${j({width:i,left:`${l}%`,top:`${c}%`,"--delay":`${h*.15}s`})}>${a}</div>`)}var go=S`
  .emote {
    position: absolute;
    aspect-ratio: 1;
    overflow: hidden;
    translate: -50% -50%;
    --time: calc(${4}s - var(--delay));
    --appear: appear var(--time) var(--delay) both;
  }
  .emote > * { display: block; height: 100%; }
  .emote img { animation: frames infinite; }
  .float { animation: var(--appear), float var(--time) var(--delay) ease-out both; }
  .slide { animation: var(--appear), slide var(--time) var(--delay) ease-in both; }
  .throb { animation: var(--appear), throb 0.35s alternate infinite ease-in-out; }
  .bob { animation: var(--appear), bob 0.6s alternate infinite ease-in-out; }
  @keyframes frames { to { transform: translateX(-100%); } }
  @keyframes appear { 0% { opacity: 0; scale: 0.3; } 8%, 82% { opacity: 1; scale: 1; } 100% { opacity: 0; } }
  @keyframes float {
    0% { transform: translateY(50%) rotate(-10deg); }
    50% { transform: translate(12%, -20%) rotate(10deg); }
    100% { transform: translateY(-90%) rotate(-6deg); }
  }
  @keyframes slide { from { transform: translateX(-30%); } to { transform: translate(-15%, 90%); } }
  @keyframes throb { to { transform: scale(1.25); } }
  @keyframes bob { to { transform: translateY(-18%) rotate(10deg); } }
`;var ri=1/30,oi=[[-146,34,.8],[-164,168,.55],[-60,-24,.6],[132,20,.6],[162,150,.8],[84,-44,.9],[-250,60,.5],[256,226,.6]],nt=()=>performance.now()/1e3,U=class extends D{constructor(){super(...arguments);this.look="woman";this.colours={};this.sprites={};this.inView=!0;this.reducedMotion=matchMedia("(prefers-reduced-motion: reduce)");this.observer=new IntersectionObserver(s=>{this.inView=s.at(-1)?.isIntersecting??!0,this.tick()});this.tick=()=>{clearTimeout(this.timer);let s=this.isConnected&&this.inView&&!document.hidden;if(this.toggleAttribute("paused",!s),!this.director||!s&&this.frame)return;let r=nt();this.director.still=this.reducedMotion.matches,this.frame=this.director.frame(r,this.loudness?.());let o=Math.max(this.frame.wakeAt-r,ri);s&&o<1/0&&(this.timer=setTimeout(this.tick,o*1e3))}}feel(s){this.director?.feel(s,nt()),this.tick()}play(s){this.director?.play(s,nt()),this.tick()}emote(s,r=!1){this.director?.emote(s,nt(),r),this.tick()}connectedCallback(){super.connectedCallback(),this.observer.observe(this),document.addEventListener("visibilitychange",this.tick),this.reducedMotion.addEventListener("change",this.tick)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect(),document.removeEventListener("visibilitychange",this.tick),this.reducedMotion.removeEventListener("change",this.tick),clearTimeout(this.timer)}willUpdate(s){!s.has("scene")||!this.scene||(this.director??=new Xt(this.scene,nt()),this.director.setScene(this.scene),this.tick())}reportBroken(s){this.dispatchEvent(new CustomEvent("broken-image",{detail:s}))}render(){let{scene:s,frame:r,picture:o}=this;if(!s||!r)return m;let n=r.emote,i=tt[this.look],a=Se(s.dials);return f`
      <div class="backdrop" style=${j({color:z(a)})}></div>
      <div class="square">
        <svg class="halo" viewBox="-180 0 360 360" aria-hidden="true">
          <circle cy="190" r="176" /><circle cy="190" r="138" />
          ${oi.map(([l,c,h])=>u`<path d=${Oe} transform="translate(${l} ${c}) scale(${h})" />`)}
        </svg>
        ${o?m:Or(i.draw(r.pose,ur({...i.colours,...this.colours},a)))}
      </div>
      ${o?f`<img class="picture" src=${o} alt="" @error=${()=>this.reportBroken(o)} />`:m}
      <div class="square emotes">
        ${n?Ee(n.at,fo(n.name,this.sprites,l=>this.reportBroken(l))):m}
      </div>`}};U.styles=[go,S`
      :host { display: block; position: relative; overflow: hidden; container-type: size; }
      .backdrop, .picture, svg.halo, svg.figure { position: absolute; inset: 0; width: 100%; height: 100%; }
      .backdrop { background: currentColor; opacity: 0.42; transition: color 1.5s; }
      /* In a tall card she grows past its sides, as far as her outstretched hands allow. */
      .square { --side: min(100cqh, 118cqw); position: absolute; bottom: 0; left: calc(50% - var(--side) / 2); width: var(--side); height: var(--side); }
      .emotes { left: calc(50% - 50cqmin); width: 100cqmin; }
      .halo, .figure { overflow: visible; }
      .halo { fill: #fff; }
      .halo circle { opacity: 0.16; }
      .halo path { opacity: 0.75; }
      .picture { object-fit: contain; object-position: bottom; }
      .figure { transform-origin: bottom; animation: breathe 2.4s alternate infinite ease-in-out; }
      @keyframes breathe { to { transform: scale(1.004, 1.012); } }
      :host([paused]) * { animation-play-state: paused !important; }
      @media (prefers-reduced-motion: reduce) {
        * { animation: none !important; transition: none !important; }
      }
    `],w([R({attribute:!1})],U.prototype,"scene",2),w([R({attribute:!1})],U.prototype,"look",2),w([R({attribute:!1})],U.prototype,"colours",2),w([R({attribute:!1})],U.prototype,"sprites",2),w([R({attribute:!1})],U.prototype,"picture",2),w([R({attribute:!1})],U.prototype,"loudness",2),w([O()],U.prototype,"frame",2),U=w([F("assist-moods-stage")],U);var $o=.15,yo={face:{},idle:[],emote:null,middle:{energy:.1,warmth:.1}};function bo(t,e){let{character:s,settings:r,now:o}=t,i=!(!e.mood&&(!r.moods||o.focused))&&s.moods[e.mood??o.mood]||yo,a=i===yo||e.mood?i.middle:o,l=e.away??(!e.mood&&o.back_at!==null);return{...r,mood:i,dials:{energy:$(i.middle.energy,a.energy,$o),warmth:$(i.middle.warmth,a.warmth,$o)},sulk:l?s.walk_away:void 0,activity:e.activity??t.activity}}function vo(t,e){let s={};for(let r of Qe){let o=t[`${r}_color`];if(o===void 0)continue;let n=xt(o);if(!n)throw new Error(e(`${r}_color`));s[r]=n}return s}var Ps=({moods:t,feelings:e,walk_away:s,compliment:r})=>[...Object.values(t),...Object.values(e),s,r].flatMap(({emote:o})=>o??[]);function wo(t,e){let{moods:s,feelings:r,walk_away:o}=t,i=[...[...Object.values(s).flatMap(a=>a.idle),...Object.values(r).map(a=>a.gesture),o.hold].filter(a=>!ze(a)),...Ps(t).filter(a=>!e.includes(a.toLowerCase()))];return[...new Set(i)].filter(a=>a!==null)}function ko(t){let e=Math.max(0,Math.ceil(t/1e3)),[s,r]=[Math.floor(e/3600),Math.floor(e/60)%60],o=n=>String(n).padStart(2,"0");return`${s?`${s}:${o(r)}`:r}:${o(e%60)}`}var je="walked_away",es=t=>t.normalize("NFC").toLowerCase(),Ls=t=>Object.keys({...Jt,...t.art.sprites}),Os=t=>es(String(t??"")).split(/[/\\]/).map(e=>e.trim()).findLast(Boolean)??"",xo=(t,e)=>[es(e),es(T(t,e))];function _o(t,e,s,r){let o=new Map(Object.entries(t.art.pictures[s]??{}));return xo(e,r).map(n=>o.get(n)).find(Boolean)}var Rs=t=>decodeURIComponent(t.replace(/^.*?\/emotes\/|\?.*$/g,""));function Mo(t,e,s,r){let{art:o,character:n}=t,{problems:i}=e,a=wo(n,Ls(t)),l=[...Object.keys(n.moods),je].flatMap(d=>xo(e,d)),c=Object.entries(o.pictures[s]??{}),h=c.filter(([d])=>!l.includes(d));return[...o.errors,...r.map(d=>i.image(`emotes/${Rs(d)}`)),...a.length?[i.unknown(a.join(", "))]:[],...s&&!c.length?[i.pictures(s)]:[],...h.length?[i.strays(h.map(([,d])=>Rs(d)).join(", "))]:[]]}function Ao({art:t,character:e}){let s=[...Object.keys(Jt),...Ps(e).map(es)];return Object.entries(t.sprites).filter(([r])=>!s.includes(r)).map(([,r])=>Rs(r.url))}var ts=t=>({name:t,selector:{boolean:{}}}),Ne=class extends D{constructor(){super(...arguments);this.config={};this.form=_e({name:"look",selector:{select:{mode:"dropdown",options:st.map(s=>({value:s,label:H().looks[s]}))}}},ts("talk"),ts("captions"),ts("satellite_captions"),{name:"",type:"grid",schema:Qe.map(s=>({name:`${s}_color`,selector:{color_rgb:{}}}))},{name:"pictures",selector:{text:{}}},ts("preview"))}setConfig(s){this.config=s}get usualColours(){let{hass:s,config:r}=this,o=s&&wt(s,String(r.entity)),{colours:n}=tt[Gt(r.look,o?.preset)];return Qe.map(i=>[`${i}_color`,n[i]])}changed(s){let r={...s.detail.value};for(let[o,n]of this.usualColours)`${r[o]}`==`${n}`&&delete r[o];this.dispatchEvent(new CustomEvent("config-changed",{detail:{config:r},bubbles:!0,composed:!0}))}render(){let{config:s,form:r}=this,o=this.usualColours.map(([n,i])=>[n,xt(s[n])??i]);return f`<ha-form
      .hass=${this.hass}
      .data=${{...s,...Object.fromEntries(o)}}
      .schema=${r.schema}
      .computeLabel=${r.computeLabel}
      .computeHelper=${r.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`}};w([R({attribute:!1})],Ne.prototype,"hass",2),w([O()],Ne.prototype,"config",2),Ne=w([F("assist-moods-portrait-editor")],Ne);var ni=["listening","processing","responding"],ss=(t,e,s)=>f`<button aria-pressed=${s??m} @click=${e}>${t}</button>`;function So(t,e,s){let{pretence:r}=t,{moods:o,feelings:n}=e.character,i=(l,c,h)=>ss(l,()=>t.pretence=c,h),a={moods:[i(s.preview.live,{},!Object.values(r).some(Boolean)),...Object.keys(o).map(l=>i(T(s,l),{mood:l},r.mood===l)),i(I(s,je),{away:!0},!!r.away)],activity:ni.map(l=>{let c=r.activity===l;return i(s.activity[l],{...r,activity:c?void 0:l},c)}),feelings:Object.entries(n).map(([l,c])=>ss(I(s,l),()=>{t.stage?.feel(c),c.emote&&t.stage?.emote(c.emote,!0)})),gestures:Object.keys(Yt).map(l=>ss(l,()=>t.stage?.play(l))),emotes:Ls(e).map(l=>ss(l,()=>t.stage?.emote(l,!0)))};return f`<div class="preview">
    ${Object.entries(a).map(([l,c])=>f`
        <div role="group" aria-labelledby=${l}>
          <h3 id=${l}>${s.preview[l]}</h3>
          <div class="buttons">${c}</div>
        </div>`)}
  </div>`}function Co(t,e,s){let r=t.subscribeMessage(s,{type:"assist_moods/captions",entity_id:e},{resubscribe:!1});return r.catch(()=>{}),()=>r.then(o=>o()).catch(()=>{})}var ii=`registerProcessor("recorder", class extends AudioWorkletProcessor {
  chunk = new Int16Array(2048);
  filled = 0;
  process([[samples = []]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled < this.chunk.length) continue;
      this.port.postMessage(this.chunk);
      this.filled = 0;
    }
    return true;
  }
});`;function Eo(t){return isSecureContext?t.name==="NotAllowedError"?"refused":"no_microphone":"insecure"}async function To(t){let e=await navigator.mediaDevices.getUserMedia({audio:{channelCount:1}}),s=new AudioContext,r=()=>{for(let n of e.getTracks())n.stop();s.state!=="closed"&&s.close()},o=URL.createObjectURL(new Blob([ii],{type:"text/javascript"}));try{await s.audioWorklet.addModule(o);let n=new AudioWorkletNode(s,"recorder");n.port.onmessage=i=>t(i.data),s.createMediaStreamSource(e).connect(n).connect(s.destination)}catch(n){throw r(),n}finally{URL.revokeObjectURL(o)}return{sampleRate:s.sampleRate,stop:r}}var rs=class{constructor(e,s,r){this.connection=e;this.onEvent=r;this.waiting=[];this.cancelled=!1;this.lost=()=>this.receive({type:"error",data:{code:"offline"}});e.addEventListener("disconnected",this.lost),this.subscription=e.subscribeMessage(o=>this.receive(o),{type:"assist_pipeline/run",...s},{resubscribe:!1}),this.subscription.catch(o=>this.receive({type:"error",data:o}))}send(e){if(this.cancelled)return;if(typeof this.handler!="number"){this.waiting.push(e);return}let s=new Uint8Array(1+e.byteLength);s[0]=this.handler,s.set(new Uint8Array(e.buffer),1),this.connection.socket?.send(s)}cancel(){this.cancelled||(this.cancelled=!0,this.connection.removeEventListener("disconnected",this.lost),this.subscription.then(e=>e()).catch(()=>{}))}receive(e){if(!this.cancelled){if(e.type==="run-start"){this.handler=e.data.runner_data.stt_binary_handler_id;for(let s of this.waiting.splice(0))this.send(s)}this.onEvent(e)}}};var ai=new Map([["stt-no-text-recognized","not_heard"],["stt-provider-missing","no_speech_to_text"],["pipeline-not-found","no_pipeline"],["offline","offline"]]),li=/^\[[^\]]*\]$/,os=class{constructor(e,s,r=To){this.changed=e;this.player=s;this.startRecording=r;this.activity="idle";this.caption={};this.unspoken=!1;this.detail="";this.id=null}tap(e){let{turn:s}=this;s?s.recording&&s.speechBegan?(s.run?.send(new Int16Array),this.stopListening(s),this.changed()):this.stop():(this.player.unlock(),this.listen({line:e,spoken:!0}))}type(e,s){this.stop(),this.player.unlock();let r={line:e};this.begin(r)&&(this.caption={heard:s},this.activity="processing",this.run(r,{start_stage:"intent",input:{text:s}}))}stop(e){this.turn?.recording?.stop(),this.turn?.run?.cancel(),this.player.stop(),this.turn=void 0,this.activity="idle",this.trouble=e,this.changed()}begin(e){return e.line.pipeline?e.line.connection.connected?(this.turn=e,this.trouble=void 0,e.followUp||([this.caption,this.unspoken]=[{},!1])):this.stop("offline"):this.stop("no_pipeline"),this.turn===e}async listen(e){if(!this.begin(e))return;if(!e.line.pipeline?.listens)return this.stop("no_speech_to_text");let s;try{s=await this.startRecording(r=>e.recording&&e.run?.send(r))}catch(r){this.turn===e&&this.stop(Eo(r));return}if(this.turn!==e)return s.stop();e.recording=s,this.activity="listening",this.run(e,{start_stage:"stt",input:{sample_rate:s.sampleRate}})}run(e,s){let{connection:r,pipeline:o}=e.line,n=o?.speaks?"tts":"intent",i={...s,end_stage:n,pipeline:o?.id,conversation_id:this.id};e.run=new rs(r,i,a=>{this.receive(e,a),this.changed()}),this.changed()}stopListening(e){e.recording?.stop(),e.recording=void 0,this.activity="processing"}receive(e,s){switch(s.type){case"run-start":e.soundUrl=s.data.tts_output?.url;break;case"stt-vad-start":e.speechBegan=!0;break;case"stt-vad-end":this.stopListening(e);break;case"stt-end":this.stopListening(e),this.caption={heard:s.data.stt_output.text.trim()};break;case"intent-progress":this.stream(e,s.data.chat_log_delta??{}),s.data.tts_start_streaming&&this.play(e,e.soundUrl);break;case"intent-end":{let{conversation_id:r,continue_conversation:o,response:n}=s.data.intent_output;this.id=r,e.asksBack=o,this.caption={...this.caption,said:n.speech.plain?.speech};break}case"tts-end":this.play(e,s.data.tts_output.url);break;case"error":this.fail(e,s.data);break;case"run-end":this.finish(e)}}stream(e,{role:s,content:r}){if(e.role=s??e.role,e.role!=="assistant")return;let o=(s?"":this.caption.said??"")+(r??"");this.caption={...this.caption,said:o}}play(e,s){if(!s||e.playing||li.test(this.caption.said??""))return;let r=()=>{this.turn===e&&(this.activity="responding",this.changed())};e.playing=this.player.play(s,r).catch(()=>{this.turn===e&&([this.trouble,this.unspoken]=["no_sound",!0])})}fail(e,{code:s,message:r=""}){let o=ai.get(s)??"failed";this.detail=r,this.unspoken=!0,this.stop(o==="not_heard"&&e.followUp?void 0:o)}async finish(e){e.run?.cancel(),this.unspoken||=!e.playing,await e.playing,this.turn===e&&(e.asksBack&&e.spoken&&!this.trouble?this.listen({line:e.line,spoken:!0,followUp:!0}):this.stop(this.trouble))}};var Po=.008,ci=.99,Ro=.04,ns=class{constructor(){this.audio=new Audio;this.samples=new Float32Array(1024);this.peak=Ro;this.loudness=()=>{let{samples:e}=this;this.analyser?.getFloatTimeDomainData(e);let s=Math.sqrt(e.reduce((r,o)=>r+o**2,0)/e.length);return this.peak=Math.max(s,this.peak*ci,Ro),v((s-Po)/(this.peak-Po))}}unlock(){this.context||(this.context=new AudioContext,this.analyser=new AnalyserNode(this.context,{fftSize:this.samples.length}),this.context.createMediaElementSource(this.audio).connect(this.analyser).connect(this.context.destination)),this.context.resume(),this.audio.load()}play(e,s){let{audio:r}=this;return new Promise((o,n)=>{r.onended=()=>o(),r.onerror=()=>n(r.error),r.src=e,r.play().then(s,n)})}stop(){this.audio.removeAttribute("src"),this.audio.load(),this.context?.suspend()}};var di=8e3,hi=70,pi=1e3,Lo=["insecure","refused","no_microphone","no_speech_to_text"],is=class{constructor(e){this.host=e;this.player=new ns;this.conversation=new os(()=>this.conversationChanged(),this.player);this.typing=!1;this.wantsFocus=!1;this.leave=()=>{(document.hidden||!this.host.isConnected)&&this.conversation.stop()};e.addController(this)}hostConnected(){document.addEventListener("visibilitychange",this.leave)}hostDisconnected(){document.removeEventListener("visibilitychange",this.leave),this.leave(),this.overhear()}hostUpdated(){this.wantsFocus&&this.host.renderRoot.querySelector("input")?.focus(),this.wantsFocus=!1;let e=this.host.renderRoot.querySelector(".said");e&&this.conversation.activity==="processing"&&(e.scrollTop=e.scrollHeight)}overhear(e){e?.key!==this.following?.key&&(this.following?.stop(),this.overheard=void 0,this.following=e&&{key:e.key,stop:Co(e.connection,e.entity,s=>{this.conversation.activity==="idle"&&(this.overheard=s,this.clearLater(s))})})}conversationChanged(){let{trouble:e,caption:s}=this.conversation;Lo.includes(e)&&(this.typing=this.wantsFocus=!0),this.overheard=void 0,this.clearLater(s)}clearLater({said:e=""}){let{conversation:s,host:r}=this;clearTimeout(this.timer),r.redraw(),s.activity==="idle"&&(this.timer=setTimeout(()=>{this.overheard=void 0,s.caption={},Lo.includes(s.trouble)||(s.trouble=void 0),r.redraw()},di+e.length*hi))}renderButton(e,s,r){let{conversation:o}=this,{activity:n}=o,i={idle:s.talk.start(r),listening:s.talk.stopListening}[n];return f`
      <button class="talk ${n}" aria-label=${i??s.talk.interrupt(r)}
        @click=${()=>o.tap(e)}
        @keydown=${a=>a.key==="Escape"&&o.stop()}>
        <span><ha-icon icon=${i?"mdi:microphone":"mdi:stop"}></ha-icon></span>
      </button>`}renderCaptions(e,s,r){let{caption:o,unspoken:n}=this.conversation,i=r||n||this.typing,{heard:a,said:l}=this.overheard??(i?o:{});return f`
      <div class="captions" role="log" aria-label=${e.labels.captions} aria-live=${n?"polite":"off"}>
        ${a?f`<p class="heard"><b class="unseen">${e.talk.heard}: </b>${a}</p>`:m}
        ${l?Ee(a,f`<p class="said" tabindex="0"><b class="unseen">${s}: </b>${l}</p>`):m}
      </div>`}renderKeyboardButton(e){let s=()=>{this.typing=this.wantsFocus=!this.typing,this.typing||(this.conversation.trouble=void 0),this.host.redraw()};return f`<button class="icon" aria-label=${e.talk.type} aria-pressed=${this.typing} @click=${s}>
      <ha-icon icon="mdi:keyboard-outline"></ha-icon>
    </button>`}renderTyping(e,s,r){let{trouble:o,detail:n}=this.conversation,i=l=>{l.preventDefault();let c=l.target,h=String(new FormData(c).get("message")).trim();h&&(this.conversation.type(e,h),this.conversation.trouble||c.reset())},a=o&&`${s.talk.troubles[o]}${o==="failed"?` ${n}`:""}`;return f`
      <div role="alert">${a?f`<p class="trouble quiet">${a}</p>`:m}</div>
      ${this.typing?f`<form @submit=${i}>
              <input name="message" autocomplete="off" enterkeyhint="send" maxlength=${pi}
                aria-label=${s.talk.message(r)} placeholder=${s.talk.message(r)} />
              <button class="icon" aria-label=${s.talk.send}><ha-icon icon="mdi:send"></ha-icon></button>
            </form>`:m}`}},Oo=S`
  button.talk, button.talk:hover {
    position: absolute;
    inset: 0;
    width: 100%;
    border: none;
    border-radius: 0;
    background: none;
    outline-offset: -3px;
    -webkit-tap-highlight-color: transparent;
  }
  .talk span {
    position: absolute;
    inset: auto 3cqmin 3cqmin auto;
    display: grid;
    place-items: center;
    width: var(--badge);
    height: var(--badge);
    border-radius: 50%;
    background: var(--primary-color);
    box-shadow: 0 2px 8px #0004;
    color: var(--text-primary-color);
    --mdc-icon-size: calc(var(--badge) * 0.54);
  }
  .talk.listening span { background: var(--error-color); outline: 5px solid #fff9; }
  ha-icon { display: flex; }
  .captions {
    position: absolute;
    inset: auto calc(var(--badge) + 6cqmin) 3cqmin 3cqmin;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    max-height: 42%;
    font-size: clamp(13px, 3.4cqmin, 28px);
    line-height: 1.3;
    pointer-events: none;
  }
  .captions p { padding: 0.45em 0.8em; border-radius: 0.9em; overflow-wrap: anywhere; box-shadow: 0 1px 6px #0003; }
  .heard { flex: none; align-self: end; max-height: 2.6em; overflow: hidden; background: #26303ce6; color: #fff; }
  .said { align-self: start; overflow-y: auto; background: var(--card-background-color); pointer-events: auto; }
  /* A wide card has room for them beside her. */
  @container (min-aspect-ratio: 1.5) {
    .captions { inset: 8% 3cqmin calc(var(--badge) + 6cqmin) calc(50% + 30cqh); justify-content: center; max-height: none; }
    .heard { max-height: 5.2em; }
  }
  .trouble { padding: 0 16px 10px; overflow-wrap: anywhere; }
  form { display: flex; gap: 8px; padding: 0 16px 12px; }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 16px;
    border: 1px solid var(--divider-color);
    border-radius: 22px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: max(1em, 16px);
  }
`;var J=class extends N{constructor(){super(...arguments);this.pretence={};this.broken=[];this.talking=new is(this);this.colours={}}static getConfigElement(){return document.createElement("assist-moods-portrait-editor")}setConfig(s){let{problems:r}=H();if(s.look&&!Es(s.look))throw new Error(r.look(st.join(", ")));this.colours=vo(s,r.colour),this.pretence={},super.setConfig(s)}getCardSize(){return this.config.preview?18:9}getGridOptions(){return{columns:12,min_columns:4,min_rows:3}}received(s){super.received();let r=this.feed?.view;r?.art!==this.art&&([this.art,this.broken]=[r?.art,[]]),s&&this.updateComplete.then(()=>this.stage?.updateComplete).then(()=>{let o=s.feeling&&r?.character.feelings[s.feeling];s.emote&&this.stage?.emote(s.emote),o&&this.stage?.feel(o)})}willUpdate(s){super.willUpdate(s);let{feed:r,hass:o}=this,{entity:n="",satellite_captions:i,talk:a}=this.config,l={connection:o.connection,entity:n,key:`${n} ${r?.connections}`};this.talking.overhear(i&&r?.view?.captions?l:void 0);let{conversation:c}=this.talking;!(a&&r?.view)&&c.activity!=="idle"&&c.stop()}updated(){clearTimeout(this.timer),this.feed?.view?.now.back_at&&(this.timer=setTimeout(this.redraw,1e3))}renderView(s){let{text:r,pretence:o,config:n,talking:i}=this,a=i.conversation.activity,l=bo(a==="idle"?s:{...s,activity:a},o),c=n.name||s.character.name,h=o.mood??s.now.mood,d=L=>_o(s,r,Os(n.pictures),L),p=l.sulk&&d(je)||d(h),b=l.sulk?I(r,je):T(r,h);s.settings.moods?s.now.focused&&(b=r.focusing):b=r.moodsOff;let y=l.sulk&&a==="idle"?"away":l.activity,C=[r.activity[y],y!=="away"&&b].filter(Boolean).join(" · "),x=l.sulk&&s.now.back_at,M=x&&ko(Date.parse(x)-(this.feed?.time??0)),_={connection:this.hass.connection,pipeline:s.character.pipeline};return f`
      <div class="scene">
        <assist-moods-stage
          role="img"
          aria-label="${c}: ${b}"
          .scene=${l}
          .look=${Gt(n.look,this.persona.preset)}
          .colours=${this.colours}
          .sprites=${s.art.sprites}
          .picture=${p&&!this.broken.includes(p)?p:void 0}
          .loudness=${a==="responding"?i.player.loudness:void 0}
          @broken-image=${L=>{this.broken=[...new Set([...this.broken,L.detail])]}}
        ></assist-moods-stage>
        ${n.talk?i.renderButton(_,r,c):m}
        ${n.talk||n.satellite_captions?i.renderCaptions(r,c,!!n.captions):m}
      </div>
      <header>
        <h2>${c}</h2>
        <p class="status quiet ${y}">
          <span role="status">${C}</span>${M?f` · <span role="timer">${r.backIn(M)}</span>`:m}
        </p>
        ${n.talk?i.renderKeyboardButton(r):m}
      </header>
      ${n.talk?i.renderTyping(_,r,c):m}
      <div class="warnings">${this.warnings(s).map(L=>q(L))}</div>
      ${n.preview?So(this,s,r):m}`}warnings(s){let{text:r,config:o}=this,n=Mo(s,r,Os(o.pictures),this.broken);if(this.hass.user?.is_admin&&!s.guest){let i=Ao(s);i.length&&n.push(r.problems.unused(i.join(", "))),o.satellite_captions&&!s.captions&&n.push(r.problems.no_satellite)}return n}};J.styles=[N.sharedStyles,Oo,S`
      .scene {
        position: relative;
        flex: 1 1 auto;
        width: 100%;
        min-height: 0;
        max-height: 85vh;
        aspect-ratio: 1.08;
        container-type: size;
        --badge: clamp(44px, 12cqmin, 84px);
      }
      assist-moods-stage { position: absolute; inset: 0; }
      :host([layout="panel"]) .scene { flex-basis: 0; max-height: none; aspect-ratio: auto; }
      h2 { margin-inline-end: auto; }
      header .icon { margin-block: -6px; }
      .warnings { flex: none; max-height: min(40vh, 240px); overflow-y: auto; }
      @container (max-width: 240px) {
        header { gap: 0 8px; padding: 6px 10px; font-size: 0.86em; }
      }
      .status::before {
        content: "";
        display: inline-block;
        width: 8px;
        height: 8px;
        margin-inline-end: 4px;
        border-radius: 50%;
        background: var(--primary-color);
      }
      .status.idle::before { background: var(--success-color); }
      .status.away::before { background: var(--error-color); }
      [role="timer"] { font-variant-numeric: tabular-nums; }
      .preview { display: grid; gap: 12px; max-height: 300px; padding: 4px 16px 16px; overflow-y: auto; }
    `],w([R({reflect:!0})],J.prototype,"layout",2),w([O()],J.prototype,"pretence",2),w([sr("assist-moods-stage")],J.prototype,"stage",2),w([O()],J.prototype,"broken",2),J=w([F("assist-moods-portrait")],J);window.customCards??=[];for(let t of["portrait","dials","history"]){let e=`assist-moods-${t}`;window.customCards.push({type:e,get name(){return`Assist Moods: ${H().cards[t].name}`},get description(){return H().cards[t].description},preview:!0,documentationURL:"https://github.com/OWNER/assist-moods/blob/main/docs/cards.md",getEntitySuggestion:(s,r)=>$t(s,r)?{config:{type:`custom:${e}`,entity:r}}:null})}
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/async-directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
