// Built from frontend/ by `npm run build`. Includes Lit (BSD-3-Clause).
var Ar=Object.defineProperty;var Sr=Object.getOwnPropertyDescriptor;var w=(s,e,t,r)=>{for(var i=r>1?void 0:r?Sr(e,t):e,o=s.length-1,n;o>=0;o--)(n=s[o])&&(i=(r?n(e,t,i):n(i))||i);return r&&i&&Ar(e,t,i),i};var Te=globalThis,Re=Te.ShadowRoot&&(Te.ShadyCSS===void 0||Te.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,ht=Symbol(),zt=new WeakMap,ge=class{constructor(e,t,r){if(this._$cssResult$=!0,r!==ht)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(Re&&e===void 0){let r=t!==void 0&&t.length===1;r&&(e=zt.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),r&&zt.set(t,e))}return e}toString(){return this.cssText}},Nt=s=>new ge(typeof s=="string"?s:s+"",void 0,ht),M=(s,...e)=>{let t=s.length===1?s[0]:e.reduce((r,i,o)=>r+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[o+1],s[0]);return new ge(t,s,ht)},It=(s,e)=>{if(Re)s.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let r=document.createElement("style"),i=Te.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=t.cssText,s.appendChild(r)}},mt=Re?s=>s:s=>s instanceof CSSStyleSheet?(e=>{let t="";for(let r of e.cssRules)t+=r.cssText;return Nt(t)})(s):s;var{is:Mr,defineProperty:Er,getOwnPropertyDescriptor:Cr,getOwnPropertyNames:Pr,getOwnPropertySymbols:Tr,getPrototypeOf:Rr}=Object,Le=globalThis,jt=Le.trustedTypes,Lr=jt?jt.emptyScript:"",Or=Le.reactiveElementPolyfillSupport,fe=(s,e)=>s,ye={toAttribute(s,e){switch(e){case Boolean:s=s?Lr:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,e){let t=s;switch(e){case Boolean:t=s!==null;break;case Number:t=s===null?null:Number(s);break;case Object:case Array:try{t=JSON.parse(s)}catch{t=null}}return t}},Oe=(s,e)=>!Mr(s,e),Ht={attribute:!0,type:String,converter:ye,reflect:!1,useDefault:!1,hasChanged:Oe};Symbol.metadata??=Symbol("metadata"),Le.litPropertyMetadata??=new WeakMap;var U=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Ht){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(e,r,t);i!==void 0&&Er(this.prototype,e,i)}}static getPropertyDescriptor(e,t,r){let{get:i,set:o}=Cr(this.prototype,e)??{get(){return this[t]},set(n){this[t]=n}};return{get:i,set(n){let a=i?.call(this);o?.call(this,n),this.requestUpdate(e,a,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??Ht}static _$Ei(){if(this.hasOwnProperty(fe("elementProperties")))return;let e=Rr(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(fe("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(fe("properties"))){let t=this.properties,r=[...Pr(t),...Tr(t)];for(let i of r)this.createProperty(i,t[i])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[r,i]of t)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[t,r]of this.elementProperties){let i=this._$Eu(t,r);i!==void 0&&this._$Eh.set(i,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let r=new Set(e.flat(1/0).reverse());for(let i of r)t.unshift(mt(i))}else e!==void 0&&t.push(mt(e));return t}static _$Eu(e,t){let r=t.attribute;return r===!1?void 0:typeof r=="string"?r:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let r of t.keys())this.hasOwnProperty(r)&&(e.set(r,this[r]),delete this[r]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return It(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,r){this._$AK(e,r)}_$ET(e,t){let r=this.constructor.elementProperties.get(e),i=this.constructor._$Eu(e,r);if(i!==void 0&&r.reflect===!0){let o=(r.converter?.toAttribute!==void 0?r.converter:ye).toAttribute(t,r.type);this._$Em=e,o==null?this.removeAttribute(i):this.setAttribute(i,o),this._$Em=null}}_$AK(e,t){let r=this.constructor,i=r._$Eh.get(e);if(i!==void 0&&this._$Em!==i){let o=r.getPropertyOptions(i),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:ye;this._$Em=i;let a=n.fromAttribute(t,o.type);this[i]=a??this._$Ej?.get(i)??a,this._$Em=null}}requestUpdate(e,t,r,i=!1,o){if(e!==void 0){let n=this.constructor;if(i===!1&&(o=this[e]),r??=n.getPropertyOptions(e),!((r.hasChanged??Oe)(o,t)||r.useDefault&&r.reflect&&o===this._$Ej?.get(e)&&!this.hasAttribute(n._$Eu(e,r))))return;this.C(e,t,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:r,reflect:i,wrapped:o},n){r&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,n??t??this[e]),o!==!0||n!==void 0)||(this._$AL.has(e)||(this.hasUpdated||r||(t=void 0),this._$AL.set(e,t)),i===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,o]of this._$Ep)this[i]=o;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,o]of r){let{wrapped:n}=o,a=this[i];n!==!0||this._$AL.has(i)||a===void 0||this.C(i,void 0,o,a)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(t)):this._$EM()}catch(r){throw e=!1,this._$EM(),r}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(t=>t.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(t=>this._$ET(t,this[t])),this._$EM()}updated(e){}firstUpdated(e){}};U.elementStyles=[],U.shadowRootOptions={mode:"open"},U[fe("elementProperties")]=new Map,U[fe("finalized")]=new Map,Or?.({ReactiveElement:U}),(Le.reactiveElementVersions??=[]).push("2.1.2");var pt=globalThis,Dt=s=>s,ze=pt.trustedTypes,Ut=ze?ze.createPolicy("lit-html",{createHTML:s=>s}):void 0,gt="$lit$",q=`lit$${Math.random().toFixed(9).slice(2)}$`,ft="?"+q,zr=`<${ft}>`,X=document,ve=()=>X.createComment(""),we=s=>s===null||typeof s!="object"&&typeof s!="function",yt=Array.isArray,Wt=s=>yt(s)||typeof s?.[Symbol.iterator]=="function",ut=`[ 	
\f\r]`,$e=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,qt=/-->/g,Gt=/>/g,Z=RegExp(`>|${ut}(?:([^\\s"'>=/]+)(${ut}*=${ut}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Vt=/'/g,Ft=/"/g,Qt=/^(?:script|style|textarea|title)$/i,$t=s=>(e,...t)=>({_$litType$:s,strings:e,values:t}),f=$t(1),g=$t(2),zi=$t(3),G=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Bt=new WeakMap,Y=X.createTreeWalker(X,129);function Zt(s,e){if(!yt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ut!==void 0?Ut.createHTML(e):e}var Yt=(s,e)=>{let t=s.length-1,r=[],i,o=e===2?"<svg>":e===3?"<math>":"",n=$e;for(let a=0;a<t;a++){let l=s[a],h,d,c=-1,m=0;for(;m<l.length&&(n.lastIndex=m,d=n.exec(l),d!==null);)m=n.lastIndex,n===$e?d[1]==="!--"?n=qt:d[1]!==void 0?n=Gt:d[2]!==void 0?(Qt.test(d[2])&&(i=RegExp("</"+d[2],"g")),n=Z):d[3]!==void 0&&(n=Z):n===Z?d[0]===">"?(n=i??$e,c=-1):d[1]===void 0?c=-2:(c=n.lastIndex-d[2].length,h=d[1],n=d[3]===void 0?Z:d[3]==='"'?Ft:Vt):n===Ft||n===Vt?n=Z:n===qt||n===Gt?n=$e:(n=Z,i=void 0);let p=n===Z&&s[a+1].startsWith("/>")?" ":"";o+=n===$e?l+zr:c>=0?(r.push(h),l.slice(0,c)+gt+l.slice(c)+q+p):l+q+(c===-2?a:p)}return[Zt(s,o+(s[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),r]},be=class s{constructor({strings:e,_$litType$:t},r){let i;this.parts=[];let o=0,n=0,a=e.length-1,l=this.parts,[h,d]=Yt(e,t);if(this.el=s.createElement(h,r),Y.currentNode=this.el.content,t===2||t===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(i=Y.nextNode())!==null&&l.length<a;){if(i.nodeType===1){if(i.hasAttributes())for(let c of i.getAttributeNames())if(c.endsWith(gt)){let m=d[n++],p=i.getAttribute(c).split(q),v=/([.?@])?(.*)/.exec(m);l.push({type:1,index:o,name:v[2],strings:p,ctor:v[1]==="."?Ie:v[1]==="?"?je:v[1]==="@"?He:J}),i.removeAttribute(c)}else c.startsWith(q)&&(l.push({type:6,index:o}),i.removeAttribute(c));if(Qt.test(i.tagName)){let c=i.textContent.split(q),m=c.length-1;if(m>0){i.textContent=ze?ze.emptyScript:"";for(let p=0;p<m;p++)i.append(c[p],ve()),Y.nextNode(),l.push({type:2,index:++o});i.append(c[m],ve())}}}else if(i.nodeType===8)if(i.data===ft)l.push({type:2,index:o});else{let c=-1;for(;(c=i.data.indexOf(q,c+1))!==-1;)l.push({type:7,index:o}),c+=q.length-1}o++}}static createElement(e,t){let r=X.createElement("template");return r.innerHTML=e,r}};function K(s,e,t=s,r){if(e===G)return e;let i=r!==void 0?t._$Co?.[r]:t._$Cl,o=we(e)?void 0:e._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(s),i._$AT(s,t,r)),r!==void 0?(t._$Co??=[])[r]=i:t._$Cl=i),i!==void 0&&(e=K(s,i._$AS(s,e.values),i,r)),e}var Ne=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:r}=this._$AD,i=(e?.creationScope??X).importNode(t,!0);Y.currentNode=i;let o=Y.nextNode(),n=0,a=0,l=r[0];for(;l!==void 0;){if(n===l.index){let h;l.type===2?h=new ne(o,o.nextSibling,this,e):l.type===1?h=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(h=new De(o,this,e)),this._$AV.push(h),l=r[++a]}n!==l?.index&&(o=Y.nextNode(),n++)}return Y.currentNode=X,i}p(e){let t=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(e,r,t),t+=r.strings.length-2):r._$AI(e[t])),t++}},ne=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,r,i){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=K(this,e,t),we(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==G&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Wt(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&we(this._$AH)?this._$AA.nextSibling.data=e:this.T(X.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:r}=e,i=typeof r=="number"?this._$AC(e):(r.el===void 0&&(r.el=be.createElement(Zt(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(t);else{let o=new Ne(i,this),n=o.u(this.options);o.p(t),this.T(n),this._$AH=o}}_$AC(e){let t=Bt.get(e.strings);return t===void 0&&Bt.set(e.strings,t=new be(e)),t}k(e){yt(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,r,i=0;for(let o of e)i===t.length?t.push(r=new s(this.O(ve()),this.O(ve()),this,this.options)):r=t[i],r._$AI(o),i++;i<t.length&&(this._$AR(r&&r._$AB.nextSibling,i),t.length=i)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let r=Dt(e).nextSibling;Dt(e).remove(),e=r}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},J=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,r,i,o){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=t,this._$AM=i,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=u}_$AI(e,t=this,r,i){let o=this.strings,n=!1;if(o===void 0)e=K(this,e,t,0),n=!we(e)||e!==this._$AH&&e!==G,n&&(this._$AH=e);else{let a=e,l,h;for(e=o[0],l=0;l<o.length-1;l++)h=K(this,a[r+l],t,l),h===G&&(h=this._$AH[l]),n||=!we(h)||h!==this._$AH[l],h===u?e=u:e!==u&&(e+=(h??"")+o[l+1]),this._$AH[l]=h}n&&!i&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Ie=class extends J{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},je=class extends J{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},He=class extends J{constructor(e,t,r,i,o){super(e,t,r,i,o),this.type=5}_$AI(e,t=this){if((e=K(this,e,t,0)??u)===G)return;let r=this._$AH,i=e===u&&r!==u||e.capture!==r.capture||e.once!==r.once||e.passive!==r.passive,o=e!==u&&(r===u||i);i&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},De=class{constructor(e,t,r){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(e){K(this,e)}},Xt={M:gt,P:q,A:ft,C:1,L:Yt,R:Ne,D:Wt,V:K,I:ne,H:J,N:je,U:He,B:Ie,F:De},Nr=pt.litHtmlPolyfillSupport;Nr?.(be,ne),(pt.litHtmlVersions??=[]).push("3.3.3");var Kt=(s,e,t)=>{let r=t?.renderBefore??e,i=r._$litPart$;if(i===void 0){let o=t?.renderBefore??null;r._$litPart$=i=new ne(e.insertBefore(ve(),o),o,void 0,t??{})}return i._$AI(s),i};var vt=globalThis,R=class extends U{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=Kt(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return G}};R._$litElement$=!0,R.finalized=!0,vt.litElementHydrateSupport?.({LitElement:R});var Ir=vt.litElementPolyfillSupport;Ir?.({LitElement:R});(vt.litElementVersions??=[]).push("4.2.2");var I=s=>(e,t)=>{t!==void 0?t.addInitializer(()=>{customElements.define(s,e)}):customElements.define(s,e)};var jr={attribute:!0,type:String,converter:ye,reflect:!1,hasChanged:Oe},Hr=(s=jr,e,t)=>{let{kind:r,metadata:i}=t,o=globalThis.litPropertyMetadata.get(i);if(o===void 0&&globalThis.litPropertyMetadata.set(i,o=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),o.set(t.name,s),r==="accessor"){let{name:n}=t;return{set(a){let l=e.get.call(this);e.set.call(this,a),this.requestUpdate(n,l,s,!0,a)},init(a){return a!==void 0&&this.C(n,void 0,s,a),a}}}if(r==="setter"){let{name:n}=t;return function(a){let l=this[n];e.call(this,a),this.requestUpdate(n,l,s,!0,a)}}throw Error("Unsupported decorator location: "+r)};function L(s){return(e,t)=>typeof t=="object"?Hr(s,e,t):((r,i,o)=>{let n=i.hasOwnProperty(o);return i.constructor.createProperty(o,r),n?Object.getOwnPropertyDescriptor(i,o):void 0})(s,e,t)}function C(s){return L({...s,state:!0,attribute:!1})}var ee=(s,e,t)=>(t.configurable=!0,t.enumerable=!0,Reflect.decorate&&typeof e!="object"&&Object.defineProperty(s,e,t),t);function Jt(s,e){return(t,r,i)=>{let o=n=>n.renderRoot?.querySelector(s)??null;if(e){let{get:n,set:a}=typeof r=="object"?t:i??(()=>{let l=Symbol();return{get(){return this[l]},set(h){this[l]=h}}})();return ee(t,r,{get(){let l=n.call(this);return l===void 0&&(l=o(this),(l!==null||this.hasUpdated)&&a.call(this,l)),l}})}return ee(t,r,{get(){return o(this)}})}}var Ue={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=s=>(...e)=>({_$litDirective$:s,values:e}),F=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,r){this._$Ct=e,this._$AM=t,this._$Ci=r}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var es="important",Dr=" !"+es,O=te(class extends F{constructor(s){if(super(s),s.type!==Ue.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((e,t)=>{let r=s[t];return r==null?e:e+`${t=t.includes("-")?t:t.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[e]){let{style:t}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(e)),this.render(e);for(let r of this.ft)e[r]==null&&(this.ft.delete(r),r.includes("-")?t.removeProperty(r):t[r]=null);for(let r in e){let i=e[r];if(i!=null){this.ft.add(r);let o=typeof i=="string"&&i.endsWith(Dr);r.includes("-")||o?t.setProperty(r,o?i.slice(0,-11):i,o?es:""):t[r]=i}}return G}});function qe(s,e){let t=s.entities[e];return t?.platform==="assist_moods"&&t.translation_key==="mood"}function se(s,e){let{language:t,time_format:r,time_zone:i}=s.locale;return new Intl.DateTimeFormat(r==="system"?void 0:t,{hourCycle:r==="12"?"h12":r==="24"?"h23":void 0,timeZone:i==="server"?s.config.time_zone:void 0,...e})}var Ge=s=>String(s?.message??s);var ts={energy:"Energie",warmth:"Wärme",score:"Punktzahl",grid:"Stimmungsraster",now:"Jetzt",rest:"Ruhepunkt",reset:"Zurücksetzen",moodsOff:"Stimmungen sind aus",focusing:"Stimmung pausiert",backIn:s=>`zurück in ${s}`,lastMessage:"Letzte Nachricht",noReading:"Noch keine gelesen. Sag ihr etwas Nettes.",notReading:"Zuneigung ist aus, daher wird nichts gelesen.",ratings:["Neutral","Freundlich","Lieb","Sehr lieb"],hostile:"Feindselig",amends:"Versöhnung",readers:{builtin:"eingebauter Leser",model:"Sprachmodell"},lately:"Was sie bewegt hat",nothingLately:"Noch hat sie nichts bewegt.",historyOf:s=>`Stimmungen von ${s}`,range:s=>s===1?"24 Std.":`${s} Tage`,chart:"Punktzahl, Energie und Wärme im Verlauf. Die Pfeiltasten wechseln zwischen Ereignissen.",activity:{idle:"Bereit",listening:"Hört zu",processing:"Denkt nach",responding:"Spricht",away:"Weggegangen"},preview:{live:"Live",moods:"Stimmungen",activity:"Im Gespräch",feelings:"Gefühle",gestures:"Gesten",emotes:"Emotes"},cards:{portrait:["Porträt","Ihr Gesicht, live: Stimmungen, Gefühle und Gesten."],dials:["Skalen","Wo sie im Stimmungsraster steht und was sie bewegt hat."],history:["Verlauf","Ihr Tag, ihre Woche oder ihr Monat, mit dem Grund jeder Änderung."]},labels:{entity:"Stimmungssensor",name:"Titel",hair_color:"Haare",skin_color:"Haut",eye_color:"Augen",sweater_color:"Pullover",pictures:"Bilderordner",preview:"Vorschau-Schaltflächen",days:"Zeitraum"},helpers:{pictures:"Optional. Ein Ordner in assist_moods/emotes mit einem Bild je Stimmung, etwa happy.png, statt der Zeichnung.",preview:"Probiere jede Stimmung, jedes Gefühl, jede Geste und jedes Emote aus. Ihre echte Stimmung bleibt."},problems:{no_entity:"Wähle ihren Stimmungssensor in den Einstellungen dieser Karte.",missing:s=>`${s} gibt es nicht. Wähle ihren Stimmungssensor in den Einstellungen dieser Karte.`,not_ours:s=>`${s} gehört nicht zu Assist Moods. Wähle ihren Stimmungssensor in den Einstellungen dieser Karte.`,not_loaded:s=>`Warte auf ${s}. Falls das anhält, prüfe Assist Moods unter Geräte & Dienste.`,file:s=>`Die Stimmungsdatei enthält einen Fehler, daher gilt die letzte gültige Fassung: ${s}`,image:s=>`${s} lässt sich nicht anzeigen. Speichere das Bild erneut.`,unknown:s=>`Die Stimmungsdatei nennt Gesten oder Emotes, die es nicht gibt: ${s}`,pictures:s=>`In assist_moods/emotes/${s} liegen keine Bilder.`,history:s=>`Ihr Verlauf ließ sich nicht laden: ${s}`,colour:s=>`${s} muss eine Farbe sein, etwa "#7c5cc8" (in Anführungszeichen) oder [124, 92, 200].`,days:"days muss 1, 7 oder 30 sein."},words:{walked_away:"weggegangen",sad:"traurig",annoyed:"genervt",mad:"wütend",tired:"müde",calm:"ruhig",focused:"konzentriert",sleepy:"schläfrig",happy:"fröhlich",excited:"begeistert",cuddly:"kuschelig",loving:"liebevoll",flirty:"neckisch",laughing:"lachend",surprised:"überrascht",embarrassed:"verlegen",touched:"gerührt",playful:"verspielt",curious:"neugierig",confused:"verwirrt",even:"ausgeglichen",wired:"aufgedreht",cool:"kühl",neutral:"neutral",warm:"warm","very warm":"sehr warm",withdrawn:"verschlossen",cautious:"vorsichtig",steady:"stabil",engaged:"lebhaft",heightened:"überschwänglich"},causes:{time:"die Tageszeit",drift:"zur Ruhe gekommen",settings:"geänderte Einstellungen",reset:"zurückgesetzt",set_mood:"ihre Stimmung wurde gesetzt",nudge:"ein Anstoß",feeling:"ein flüchtiges Gefühl",focus:"um Konzentration gebeten",own_request:"ihr eigener Wunsch",tempo:"ein schnelles Hin und Her",failure:"eine fehlgeschlagene Anfrage",command:"ein ausgeführter Befehl",conversation:"ein richtiges Gespräch",clean_run:"zehn Anfragen ohne Fehler",topic_fatigue:"wieder dasselbe Thema",unanswered:"eine unbeantwortete Frage",talked_over:"sie wurde unterbrochen",busy_room:"ein lebhafter Chat",fresh_start:"ein frischer Start",homecoming:"jemand ist heimgekommen",reunion:"ein Wiedersehen",gaming:"Gesellschaft nach langem Spielen",kindness:"liebe Worte",hostility:"verletzende Worte",lively_exchange:"ein belebender Austausch",wearing_exchange:"ein anstrengender Austausch",walked_away:"nach verletzenden Worten weggegangen",came_back:"zurückgekommen"}};var wt={energy:"Energy",warmth:"Warmth",score:"Score",grid:"Mood grid",now:"Now",rest:"Resting point",reset:"Reset",moodsOff:"Moods are off",focusing:"mood set aside",backIn:s=>`back in ${s}`,lastMessage:"Last message",noReading:"None read yet. Say something nice to her.",notReading:"Affection is off, so nothing is read.",ratings:["Neutral","Friendly","Kind","Very kind"],hostile:"Hostile",amends:"making up",readers:{builtin:"built-in reader",model:"model reader"},lately:"What moved her",nothingLately:"Nothing has moved her yet.",historyOf:s=>`${s}'s moods`,range:s=>s===1?"24 h":`${s} days`,chart:"Score, energy and warmth over time. The arrow keys move between events.",activity:{idle:"Idle",listening:"Listening",processing:"Thinking",responding:"Speaking",away:"Walked away"},preview:{live:"Live",moods:"Moods",activity:"In a conversation",feelings:"Feelings",gestures:"Gestures",emotes:"Emotes"},cards:{portrait:["portrait","Her face, live: moods, feelings and gestures."],dials:["dials","Where she is on the mood grid, and what moved her."],history:["history","Her day, week or month, with the cause of each shift."]},labels:{entity:"Mood sensor",name:"Title",hair_color:"Hair",skin_color:"Skin",eye_color:"Eyes",sweater_color:"Sweater",pictures:"Folder of pictures",preview:"Preview buttons",days:"Period"},helpers:{pictures:"Optional. A folder in assist_moods/emotes with a picture for each mood, such as happy.png, to show in place of the drawing.",preview:"Try each mood, feeling, gesture and emote. Her real mood does not change."},problems:{no_entity:"Choose her mood sensor in this card's settings.",missing:s=>`${s} does not exist. Choose her mood sensor in this card's settings.`,not_ours:s=>`${s} does not belong to Assist Moods. Choose her mood sensor in this card's settings.`,not_loaded:s=>`Waiting for ${s}. If this lasts, check Assist Moods under Devices & services.`,file:s=>`The moods file has an error, so she is using the last good version: ${s}`,image:s=>`${s} cannot be shown. Save the image again.`,unknown:s=>`The moods file names gestures or emotes that do not exist: ${s}`,pictures:s=>`There are no pictures in assist_moods/emotes/${s}.`,history:s=>`Her history could not be loaded: ${s}`,colour:s=>`${s} must be a colour, such as "#7c5cc8" (in quotes) or [124, 92, 200].`,days:"days must be 1, 7 or 30."},words:{walked_away:"walked away"},causes:{}};var ss={energy:"Energía",warmth:"Calidez",score:"Puntuación",grid:"Cuadrícula de ánimos",now:"Ahora",rest:"Punto de reposo",reset:"Restablecer",moodsOff:"Ánimos desactivados",focusing:"ánimo en pausa",backIn:s=>`vuelve en ${s}`,lastMessage:"Último mensaje",noReading:"Aún ninguno. Dile algo bonito.",notReading:"El afecto está desactivado: no se lee nada.",ratings:["Neutro","Amable","Cariñoso","Muy cariñoso"],hostile:"Hostil",amends:"hace las paces",readers:{builtin:"lector integrado",model:"modelo de lenguaje"},lately:"Lo que la ha afectado",nothingLately:"Aún no la ha afectado nada.",historyOf:s=>`Ánimos de ${s}`,range:s=>s===1?"24 h":`${s} días`,chart:"Puntuación, energía y calidez en el tiempo. Las flechas pasan de un evento a otro.",activity:{idle:"En espera",listening:"Escuchando",processing:"Pensando",responding:"Hablando",away:"Se ha ido"},preview:{live:"En directo",moods:"Ánimos",activity:"En conversación",feelings:"Emociones",gestures:"Gestos",emotes:"Emotes"},cards:{portrait:["retrato","Su cara en directo: ánimos, emociones y gestos."],dials:["indicadores","Dónde está en la cuadrícula de ánimos y qué la ha afectado."],history:["historial","Su día, semana o mes, con la causa de cada cambio."]},labels:{entity:"Sensor de ánimo",name:"Título",hair_color:"Pelo",skin_color:"Piel",eye_color:"Ojos",sweater_color:"Jersey",pictures:"Carpeta de imágenes",preview:"Botones de vista previa",days:"Periodo"},helpers:{pictures:"Opcional. Una carpeta en assist_moods/emotes con una imagen por ánimo, como happy.png, en lugar del dibujo.",preview:"Prueba cada ánimo, emoción, gesto y emote. Su ánimo real no cambia."},problems:{no_entity:"Elige su sensor de ánimo en los ajustes de esta tarjeta.",missing:s=>`${s} no existe. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_ours:s=>`${s} no pertenece a Assist Moods. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_loaded:s=>`Esperando a ${s}. Si tarda, revisa Assist Moods en Dispositivos y servicios.`,file:s=>`El archivo de ánimos tiene un error, así que usa la última versión válida: ${s}`,image:s=>`No se puede mostrar ${s}. Guarda la imagen de nuevo.`,unknown:s=>`El archivo de ánimos nombra gestos o emotes que no existen: ${s}`,pictures:s=>`No hay imágenes en assist_moods/emotes/${s}.`,history:s=>`No se pudo cargar su historial: ${s}`,colour:s=>`${s} debe ser un color, como "#7c5cc8" (entre comillas) o [124, 92, 200].`,days:"days debe ser 1, 7 o 30."},words:{walked_away:"se ha ido",sad:"triste",annoyed:"molesta",mad:"enfadada",tired:"cansada",calm:"tranquila",focused:"concentrada",sleepy:"soñolienta",happy:"contenta",excited:"entusiasmada",cuddly:"mimosa",loving:"cariñosa",flirty:"coqueta",laughing:"riendo",surprised:"sorprendida",embarrassed:"avergonzada",touched:"conmovida",playful:"juguetona",curious:"curiosa",confused:"confundida",even:"estable",wired:"acelerada",cool:"fría",neutral:"neutra",warm:"cálida","very warm":"muy cálida",withdrawn:"retraída",cautious:"cauta",steady:"serena",engaged:"animada",heightened:"exaltada"},causes:{time:"el paso del tiempo",drift:"vuelta a la calma",settings:"un cambio de ajustes",reset:"un restablecimiento",set_mood:"se fijó su ánimo",nudge:"un empujoncito",feeling:"una emoción pasajera",focus:"se le pidió concentrarse",own_request:"a petición suya",tempo:"un intercambio rápido",failure:"una petición fallida",command:"una orden cumplida",conversation:"una conversación de verdad",clean_run:"diez peticiones sin fallos",topic_fatigue:"otra vez el mismo tema",unanswered:"una pregunta sin respuesta",talked_over:"la interrumpieron",busy_room:"un chat animado",fresh_start:"un nuevo comienzo",homecoming:"alguien ha vuelto a casa",reunion:"un reencuentro",gaming:"compañía tras una larga partida",kindness:"palabras amables",hostility:"palabras hirientes",lively_exchange:"una charla animada",wearing_exchange:"una charla agotadora",walked_away:"se fue tras palabras hirientes",came_back:"ha vuelto"}};var rs={energy:"Énergie",warmth:"Chaleur",score:"Score",grid:"Grille des humeurs",now:"Maintenant",rest:"Point de repos",reset:"Réinitialiser",moodsOff:"Humeurs désactivées",focusing:"humeur en pause",backIn:s=>`de retour dans ${s}`,lastMessage:"Dernier message",noReading:"Aucun pour l'instant. Dites-lui un mot gentil.",notReading:"L'affection est désactivée : rien n'est lu.",ratings:["Neutre","Aimable","Gentil","Très gentil"],hostile:"Hostile",amends:"réconciliation",readers:{builtin:"lecteur intégré",model:"modèle de langage"},lately:"Ce qui l'a touchée",nothingLately:"Rien ne l'a encore touchée.",historyOf:s=>`Humeurs de ${s}`,range:s=>s===1?"24 h":`${s} jours`,chart:"Score, énergie et chaleur au fil du temps. Les flèches passent d'un événement à l'autre.",activity:{idle:"En veille",listening:"À l'écoute",processing:"Réfléchit",responding:"Parle",away:"Partie bouder"},preview:{live:"En direct",moods:"Humeurs",activity:"En conversation",feelings:"Émotions",gestures:"Gestes",emotes:"Émoticônes"},cards:{portrait:["portrait","Son visage en direct : humeurs, émotions et gestes."],dials:["cadrans","Sa place sur la grille des humeurs, et ce qui l'a touchée."],history:["historique","Sa journée, sa semaine ou son mois, avec la cause de chaque changement."]},labels:{entity:"Capteur d'humeur",name:"Titre",hair_color:"Cheveux",skin_color:"Peau",eye_color:"Yeux",sweater_color:"Pull",pictures:"Dossier d'images",preview:"Boutons d'aperçu",days:"Période"},helpers:{pictures:"Facultatif. Un dossier dans assist_moods/emotes avec une image par humeur, comme happy.png, à la place du dessin.",preview:"Essayez chaque humeur, émotion, geste et émoticône. Sa vraie humeur ne change pas."},problems:{no_entity:"Choisissez son capteur d'humeur dans les réglages de cette carte.",missing:s=>`${s} n'existe pas. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_ours:s=>`${s} n'appartient pas à Assist Moods. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_loaded:s=>`En attente de ${s}. Si cela dure, vérifiez Assist Moods dans Appareils et services.`,file:s=>`Le fichier des humeurs contient une erreur ; elle utilise la dernière version valide : ${s}`,image:s=>`Impossible d'afficher ${s}. Enregistrez l'image à nouveau.`,unknown:s=>`Le fichier des humeurs cite des gestes ou des émoticônes inconnus : ${s}`,pictures:s=>`Il n'y a aucune image dans assist_moods/emotes/${s}.`,history:s=>`Impossible de charger son historique : ${s}`,colour:s=>`${s} doit être une couleur, comme "#7c5cc8" (entre guillemets) ou [124, 92, 200].`,days:"days doit valoir 1, 7 ou 30."},words:{walked_away:"partie bouder",sad:"triste",annoyed:"agacée",mad:"furieuse",tired:"fatiguée",calm:"calme",focused:"concentrée",sleepy:"somnolente",happy:"joyeuse",excited:"enthousiaste",cuddly:"câline",loving:"affectueuse",flirty:"taquine",laughing:"hilare",surprised:"surprise",embarrassed:"gênée",touched:"émue",playful:"joueuse",curious:"curieuse",confused:"perplexe",even:"posée",wired:"survoltée",cool:"froide",neutral:"neutre",warm:"chaleureuse","very warm":"tendre",withdrawn:"renfermée",cautious:"prudente",steady:"stable",engaged:"impliquée",heightened:"exaltée"},causes:{time:"le temps qui passe",drift:"retour au calme",settings:"un changement de réglages",reset:"une réinitialisation",set_mood:"son humeur a été définie",nudge:"un coup de pouce",feeling:"une émotion passagère",focus:"priée de se concentrer",own_request:"sa propre demande",tempo:"un échange rapide",failure:"une demande qui a échoué",command:"une commande exécutée",conversation:"une vraie conversation",clean_run:"dix demandes sans échec",topic_fatigue:"encore le même sujet",unanswered:"une question sans réponse",talked_over:"on lui a coupé la parole",busy_room:"un salon animé",fresh_start:"un nouveau départ",homecoming:"quelqu'un est rentré",reunion:"des retrouvailles",gaming:"de la compagnie après une longue partie",kindness:"des mots gentils",hostility:"des mots blessants",lively_exchange:"un échange stimulant",wearing_exchange:"un échange épuisant",walked_away:"partie après des mots blessants",came_back:"de retour"}};var is={energy:"Energie",warmth:"Warmte",score:"Score",grid:"Stemmingsraster",now:"Nu",rest:"Rustpunt",reset:"Herstellen",moodsOff:"Stemmingen staan uit",focusing:"stemming gepauzeerd",backIn:s=>`terug over ${s}`,lastMessage:"Laatste bericht",noReading:"Nog niets gelezen. Zeg iets aardigs tegen haar.",notReading:"Genegenheid staat uit, dus er wordt niets gelezen.",ratings:["Neutraal","Vriendelijk","Lief","Heel lief"],hostile:"Vijandig",amends:"goedmaken",readers:{builtin:"ingebouwde lezer",model:"taalmodel"},lately:"Wat haar raakte",nothingLately:"Nog niets heeft haar geraakt.",historyOf:s=>`Stemmingen van ${s}`,range:s=>s===1?"24 uur":`${s} dagen`,chart:"Score, energie en warmte door de tijd. De pijltjestoetsen gaan van gebeurtenis naar gebeurtenis.",activity:{idle:"Paraat",listening:"Luistert",processing:"Denkt na",responding:"Spreekt",away:"Weggelopen"},preview:{live:"Live",moods:"Stemmingen",activity:"In gesprek",feelings:"Gevoelens",gestures:"Gebaren",emotes:"Emotes"},cards:{portrait:["portret","Haar gezicht, live: stemmingen, gevoelens en gebaren."],dials:["meters","Waar ze staat in het stemmingsraster en wat haar raakte."],history:["geschiedenis","Haar dag, week of maand, met de oorzaak van elke verschuiving."]},labels:{entity:"Stemmingssensor",name:"Titel",hair_color:"Haar",skin_color:"Huid",eye_color:"Ogen",sweater_color:"Trui",pictures:"Map met afbeeldingen",preview:"Voorbeeldknoppen",days:"Periode"},helpers:{pictures:"Optioneel. Een map in assist_moods/emotes met een afbeelding per stemming, zoals happy.png, in plaats van de tekening.",preview:"Probeer elke stemming, elk gevoel, gebaar en emote. Haar echte stemming verandert niet."},problems:{no_entity:"Kies haar stemmingssensor in de instellingen van deze kaart.",missing:s=>`${s} bestaat niet. Kies haar stemmingssensor in de instellingen van deze kaart.`,not_ours:s=>`${s} hoort niet bij Assist Moods. Kies haar stemmingssensor in de instellingen van deze kaart.`,not_loaded:s=>`Wachten op ${s}. Duurt dit lang, controleer dan Assist Moods bij Apparaten en diensten.`,file:s=>`Het stemmingenbestand bevat een fout, dus ze gebruikt de laatste goede versie: ${s}`,image:s=>`${s} kan niet worden getoond. Sla de afbeelding opnieuw op.`,unknown:s=>`Het stemmingenbestand noemt gebaren of emotes die niet bestaan: ${s}`,pictures:s=>`Er staan geen afbeeldingen in assist_moods/emotes/${s}.`,history:s=>`Haar geschiedenis kon niet worden geladen: ${s}`,colour:s=>`${s} moet een kleur zijn, zoals "#7c5cc8" (tussen aanhalingstekens) of [124, 92, 200].`,days:"days moet 1, 7 of 30 zijn."},words:{walked_away:"weggelopen",sad:"verdrietig",annoyed:"geërgerd",mad:"boos",tired:"moe",calm:"kalm",focused:"gefocust",sleepy:"slaperig",happy:"blij",excited:"opgetogen",cuddly:"knuffelig",loving:"liefdevol",flirty:"plagerig",laughing:"lachend",surprised:"verrast",embarrassed:"verlegen",touched:"ontroerd",playful:"speels",curious:"nieuwsgierig",confused:"verward",even:"gelijkmatig",wired:"opgeladen",cool:"koel",neutral:"neutraal",warm:"warm","very warm":"heel warm",withdrawn:"teruggetrokken",cautious:"voorzichtig",steady:"stabiel",engaged:"betrokken",heightened:"uitgelaten"},causes:{time:"het verstrijken van de tijd",drift:"tot rust gekomen",settings:"gewijzigde instellingen",reset:"hersteld",set_mood:"haar stemming is ingesteld",nudge:"een duwtje",feeling:"een vluchtig gevoel",focus:"gevraagd zich te concentreren",own_request:"haar eigen verzoek",tempo:"snel heen en weer",failure:"een mislukt verzoek",command:"een uitgevoerde opdracht",conversation:"een echt gesprek",clean_run:"tien verzoeken zonder fout",topic_fatigue:"weer hetzelfde onderwerp",unanswered:"een onbeantwoorde vraag",talked_over:"ze werd onderbroken",busy_room:"een levendige chat",fresh_start:"een frisse start",homecoming:"iemand is thuisgekomen",reunion:"een weerzien",gaming:"gezelschap na lang gamen",kindness:"lieve woorden",hostility:"kwetsende woorden",lively_exchange:"een levendig gesprek",wearing_exchange:"een vermoeiend gesprek",walked_away:"weggelopen na kwetsende woorden",came_back:"teruggekomen"}};var Ur={de:ts,en:wt,es:ss,fr:rs,nl:is},bt=s=>Ur[s.slice(0,2)]??wt,z=()=>bt(document.documentElement.lang),os=(s,e)=>Object.hasOwn(s,e)?s[e]:void 0,S=(s,e)=>os(s.words,e)??e;function Ve(s,e){let t=e.cause==="nudge"&&e.reason!=="a nudge",r=!t&&os(s.causes,e.cause)||e.reason;return t?r:r.charAt(0).toUpperCase()+r.slice(1)}var xe=(s,e,t)=>s.toLocaleString(t,{signDisplay:"exceptZero",minimumFractionDigits:e,maximumFractionDigits:e});var ns=new WeakMap,Fe=class s{constructor(e,t){this.connection=e;this.entity=t;this.skew=0;this.listeners=new Set;this.reconnected=()=>this.subscribe()}static of(e,t){let r=ns.get(e)??new Map,i=r.get(t)??new s(e,t);return ns.set(e,r.set(t,i)),i}get time(){return Date.now()+this.skew}listen(e){return this.listeners.add(e),this.cancel||(this.connection.addEventListener("ready",this.reconnected),this.subscribe()),()=>{this.listeners.delete(e),!this.listeners.size&&(this.connection.removeEventListener("ready",this.reconnected),this.cancel?.(),this.cancel=void 0)}}subscribe(){this.cancel?.();let e=!0,t,r=this.connection.subscribeMessage(i=>e&&this.receive(i),{type:"assist_moods/subscribe",entity_id:this.entity},{resubscribe:!1});this.cancel=()=>{e=!1,clearTimeout(t),r.then(i=>i()).catch(()=>{})},r.catch(i=>{if(!e)return;let o=i?.code==="invalid_format"||i?.code==="unauthorized";this.receive({sent:this.time,problem:o?"missing":"not_loaded"}),o||(t=setTimeout(()=>this.subscribe(),2e3))})}receive({sent:e,problem:t,moment:r,...i}){this.skew=e-Date.now(),t==="not_loaded"&&this.view?this.grace??=setTimeout(()=>this.show(t),5e3):this.show(t,i,r)}show(e,t,r){clearTimeout(this.grace),this.grace=void 0,this.problem=e,this.view=e?void 0:{...this.view,...t};for(let i of this.listeners)i(r)}};function ae(...s){let e={filter:{integration:"assist_moods",domain:"sensor",device_class:"enum"}},t=r=>i=>r[i.name];return{schema:[{name:"entity",required:!0,selector:{entity:e}},{name:"name",selector:{text:{}}},...s],computeLabel:t(z().labels),computeHelper:t(z().helpers)}}var j=(s,e="warning")=>f`<ha-alert alert-type=${e}>${s}</ha-alert>`,T=class extends R{static getStubConfig(e){return{entity:Object.keys(e.entities).find(t=>qe(e,t))??""}}setConfig(e){this.config=e}get text(){return bt(this.hass.locale.language)}received(e){this.requestUpdate()}connectedCallback(){super.connectedCallback(),this.requestUpdate("config")}disconnectedCallback(){super.disconnectedCallback(),this.follow(void 0)}shouldUpdate(e){if(!this.hass||!this.config)return!1;let t=e.get("hass");return!t||e.size>1?!0:t.locale!==this.hass.locale||t.connection!==this.hass.connection}willUpdate(){let{entity:e}=this.config;this.follow(e&&this.isConnected?Fe.of(this.hass.connection,e):void 0)}follow(e){e!==this.feed&&(this.stopListening?.(),this.feed=e,this.stopListening=e?.listen(t=>this.received(t)))}render(){let{view:e,problem:t}=this.feed??{},{entity:r}=this.config,{problems:i}=this.text;return r?t?f`<ha-card>${j(i[t](r))}</ha-card>`:f`<ha-card aria-busy=${!e}>${e?this.renderView(e):u}</ha-card>`:f`<ha-card>${j(i.no_entity,"info")}</ha-card>`}static{this.sharedStyles=M`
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
    button:hover { background: var(--secondary-background-color); }
    button[aria-pressed="true"] {
      border-color: var(--primary-color);
      background: rgba(var(--rgb-primary-color), 0.16);
    }
    :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 1px; }
    @media (prefers-reduced-motion: reduce) { * { transition: none !important; } }
  `}};w([L({attribute:!1})],T.prototype,"hass",2),w([L({attribute:!1})],T.prototype,"config",2);var A=(s,e=0,t=1)=>Math.min(t,Math.max(e,s)),$=(s,e,t)=>s+(e-s)*t;function y(s,e,t){let r=A((s-e)/(t-e));return r*r*(3-2*r)}var B={hair:[124,92,200],skin:[253,219,193],eye:[32,168,170],sweater:[248,186,70]},ke=[48,22,58],xt=[255,248,240],V=(s,e,t)=>[$(s[0],e[0],t),$(s[1],e[1],t),$(s[2],e[2],t)],_e=(s,e)=>[s[0]*e[0],s[1]*e[1],s[2]*e[2]],k=(s,e=1)=>`rgba(${s.map(Math.round).join(",")},${e})`;function Be(s){let e=typeof s=="string"&&/^#?(\w\w)(\w\w)(\w\w)$/.exec(s.trim()),t=e?e.slice(1).map(i=>+`0x${i}`):s,r=i=>typeof i=="number"&&i>=0&&i<=255;return Array.isArray(t)&&t.length===3&&t.every(r)?t:void 0}function ls({hair:s,skin:e,eye:t,sweater:r}){return{hair:k(s),hairLight:k(V(s,xt,.38)),hairTips:k(V(s,[255,150,200],.42)),hairShade:k(V(s,ke,.38)),hairLine:k(V(s,ke,.68)),skin:k(e),skinShade:k(_e(e,[.95,.86,.86])),skinCrease:k(_e(e,[.86,.68,.68])),skinLine:k(_e(e,[.6,.43,.5])),eye:k(t),eyeLight:k(V(t,xt,.55)),eyeShade:k(V(t,ke,.7)),sweater:k(r),sweaterLight:k(V(r,xt,.72)),sweaterShade:k(_e(r,[.93,.83,.88])),sweaterLine:k(V(_e(r,[.64,.52,.66]),ke,.15)),line:k(ke)}}var qr=[[[84,124,196],[196,136,104],[232,72,64]],[[132,142,170],[78,190,176],[58,160,236]],[[122,116,226],[150,206,92],[255,164,44]],[[196,130,226],[250,124,160],[244,84,176]]],Gr=[-.45,.08,.55],Vr=[-.45,.08,.5,.8];function as(s,e,t){return e.reduce((r,i,o)=>{let[n=0,a=1]=s.slice(o-1);return V(r,i,A((t-n)/(a-n)))})}var le=({energy:s,warmth:e})=>as(Vr,qr.map(t=>as(Gr,t,s)),e);var Fr=12;function We({edges:s},e){let t=[-1,...s,1],r=t.slice(1).map((i,o)=>A((e-(t[o]??-1))/(i-(t[o]??-1)||1)));return 100*r.reduce((i,o)=>i+o)/r.length}function cs({edges:s},e){return((s[e-1]??-1)+(s[e]??1))/2}function ds({character:s,now:e,recent:t},r){let{energy:i,warmth:o,grid:n}=s,a=m=>({x:`${We(i,m.energy)}%`,y:`${100-We(o,m.warmth)}%`}),l=[...t.slice(-Fr),e].map(a),[h,d]=[a(e),a(e.rest)],c=n.map((m,p)=>m.map((v,P)=>{let _=P===e.energy_band&&p===e.warmth_band,at=le({energy:cs(i,P),warmth:cs(o,p)});return f`<div class="cell ${_?"current":""}" style=${O({background:k(at,_?.6:.2)})}>${S(r,v)}</div>`}));return f`
    <div class="grid" role="img" aria-label="${r.grid}: ${S(r,e.mood)}"
      style=${O({gridTemplateColumns:`repeat(${i.words.length}, minmax(0, 1fr))`})}>
      ${c.reverse()}
      <svg>
        ${l.slice(1).map((m,p)=>{let v=l[p]??m;return g`<g class="trail" opacity=${.12+.5*(p+1)/l.length}>
            <line x1=${v.x} y1=${v.y} x2=${m.x} y2=${m.y} /><circle cx=${v.x} cy=${v.y} r="2" />
          </g>`})}
      </svg>
      <i class="rest" style=${O({left:d.x,top:d.y})}></i>
      <i class="here" style=${O({left:h.x,top:h.y})}></i>
    </div>
    <p class="key quiet" aria-hidden="true">
      <span><i class="here"></i>${r.now}</span><span><i class="rest"></i>${r.rest}</span>
    </p>`}var hs=M`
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
`;var Qe=6e4,Ae=60*Qe,ms=24*Ae,Br=["time","drift","now"],Ze=s=>!Br.includes(s.cause),us=s=>s.map((e,t)=>({...e,at:Date.parse(e.time),shift:e.shift??e.score-(s[t-1]??e).score}));function ps(s,e){let t=s.findLast(i=>i.at<e),r=s.filter(i=>i.at>=e);return t?[{...t,at:e,cause:"time"},...r]:r}var gs=s=>s.flatMap((e,t)=>{let r=s[t-1];return r&&Ze(e)?[{...r,at:e.at},e]:[e]});function fs(s,e,t){let r=e-(s[0]?.at??e);return e-(t===1?A(r,10*Qe,ms):t*ms)}function ys(s,e){let t=s.filter((r,i)=>r.mood!==s[i-1]?.mood);return t.map(({mood:r,at:i},o)=>({mood:r,from:i,to:t[o+1]?.at??e}))}function $s(s,e,t){let r=new Map;for(let o of s){let n=Math.floor(o.at/e),[a,l]=r.get(n)??[o,o];r.set(n,[t(o)<t(a)?o:a,t(o)>=t(l)?o:l])}let i=new Set([s[0],s.at(-1),...[...r.values()].flat()]);return s.filter(o=>i.has(o))}function vs(s,e){let t=i=>i.cause==="walked_away"?100:Math.abs(i.shift),r=[];for(let i of s.filter(Ze).sort((o,n)=>t(n)-t(o)))r.every(o=>Math.abs(o.at-i.at)>=e)&&r.push(i);return r.sort((i,o)=>i.at-o.at)}function ws(s,e,t,r){let i=(e-s)/Ae,o=[5,15,30].find(c=>i*60/c<=t&&i<3);if(o){let c=o*Qe,m=Math.ceil(s/c);return Array.from({length:Math.floor(e/c)-m+1},(p,v)=>(m+v)*c)}let n=[1,2,3,4,6,12].find(c=>i/c<=t)??24,a=[],l=(c,m)=>Number(r.formatToParts(c).find(p=>p.type===m)?.value),h=Math.ceil(s/Ae)*Ae;for(let c=h-l(h,"minute")*Qe;c<=e;c+=Ae)c>=s&&l(c,"hour")%(i>48?24:n)===0&&a.push(c);let d=Math.ceil(a.length/t);return a.filter((c,m)=>(a.length-1-m)%d===0)}var Wr=4,ce=class extends T{static getConfigForm(){return ae()}getCardSize(){return 9}getGridOptions(){return{columns:12,min_columns:6}}renderView(e){let{text:t}=this,{character:r,settings:i,now:o}=e,n=`${S(t,o.back_at?"walked_away":o.mood)} · ${Math.round(o.score)}, ${S(t,o.score_band)}`;return f`
      <header>
        <div>
          <h2>${this.config.name||r.name}</h2>
          <p class="quiet" role="status">${i.moods?n:t.moodsOff}</p>
        </div>
        <button @click=${()=>this.reset(r.agent)}>${t.reset}</button>
      </header>
      ${o.file_error?j(t.problems.file(o.file_error),"error"):u}
      ${this.failure?j(this.failure,"error"):u}
      ${i.moods?f`<div class="body">
              <div class="map">${ds(e,t)}</div>
              <div class="dials">${this.renderDial(e,"energy")}${this.renderDial(e,"warmth")}</div>
              <section class="reading"><h3>${t.lastMessage}</h3>${this.renderReading(e)}</section>
              <section class="lately"><h3>${t.lately}</h3>${this.renderLately(e)}</section>
            </div>`:u}`}renderDial({character:e,now:t},r){let{text:i}=this,o=e[r],n=t[`${r}_band`],a=xe(t[r],2,this.hass.locale.language);return f`
      <div class="dial ${r}" role="meter" aria-label=${i[r]} aria-valuemin="-1" aria-valuemax="1"
        aria-valuenow=${t[r]} aria-valuetext="${a}, ${S(i,o.words[n]??"")}">
        <h3>${i[r]}<span>${a}</span></h3>
        <div class="bands">
          ${o.words.map((l,h)=>f`<span class=${h===n?"current":""}>${S(i,l)}</span>`)}
          <i class="here" style=${O({left:`${We(o,t[r])}%`})}></i>
        </div>
      </div>`}renderReading({now:{reading:e},settings:t}){let{text:r}=this;if(!t.affection)return f`<p class="quiet">${r.notReading}</p>`;if(!e)return f`<p class="quiet">${r.noReading}</p>`;let i=[e.hostile?r.hostile:r.ratings[e.rating],e.amends&&r.amends,e.feeling&&S(r,e.feeling)];return f`<p>
      <span class="hearts" role="img" aria-label="${e.rating}/3">${[1,2,3].map(o=>f`<ha-icon icon=${o<=e.rating?"mdi:heart":"mdi:heart-outline"}></ha-icon>`)}</span>
      ${i.filter(Boolean).join(" · ")} <span class="quiet">(${r.readers[e.source]})</span>
    </p>`}renderLately({recent:e}){let{text:t,hass:r}=this,i=e.filter(Ze).slice(-Wr).reverse();if(!i.length)return f`<p class="quiet">${t.nothingLately}</p>`;let o=se(r,{hour:"numeric",minute:"2-digit"});return f`<ol>
      ${i.map(n=>{let a=Math.round(n.shift??0);return f`<li>
          <b class=${a>0?"up":a<0?"down":"quiet"}>${xe(a,0,r.locale.language)}</b>
          <span>${Ve(t,n)}</span>
          <time class="quiet" datetime=${n.time}>${o.format(new Date(n.time))}</time>
        </li>`})}
    </ol>`}async reset(e){this.failure=void 0;try{await this.hass.connection.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"reset",target:{entity_id:e}})}catch(t){this.failure=Ge(t)}}};ce.styles=[T.sharedStyles,hs,M`
      @container (min-width: 241px) { header { flex-wrap: nowrap; } }
      @container (max-width: 240px) { .cell { padding: 3px; font-size: 0.72em; } time { display: none; } }
      .body { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1; gap: 10px 20px; padding: 0 16px 14px; overflow-y: auto; }
      .map { display: flex; flex-direction: column; }
      .dials { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr)); gap: 10px 16px; }
      @container (min-width: 620px) {
        .body { grid-template-columns: 1fr 1fr; }
        .map { grid-row: span 3; }
      }
      .dial h3 { display: flex; justify-content: space-between; }
      .dial h3 span { color: var(--primary-text-color); font-variant-numeric: tabular-nums; }
      .energy { --dial: var(--orange-color); }
      .warmth { --dial: var(--pink-color); }
      .bands { position: relative; display: flex; gap: 2px; font-size: 0.76em; direction: ltr; }
      .bands span { flex: 1; min-width: 0; overflow: hidden; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
      .bands span::before { content: ""; display: block; height: 8px; margin-bottom: 3px; border-radius: 4px; background: var(--dial); opacity: 0.25; }
      .bands .current::before { opacity: 1; }
      .bands i { position: absolute; top: -3px; translate: -50%; transition: left 0.6s; }
      .hearts { color: var(--pink-color); --mdc-icon-size: 17px; }
      ol { margin: 0; padding: 0; list-style: none; }
      li { display: flex; gap: 8px; }
      li b { flex: none; width: 2.1em; font-weight: 500; text-align: end; font-variant-numeric: tabular-nums; }
      li span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
      .up { color: var(--success-color); }
      .down { color: var(--error-color); }
    `],w([C()],ce.prototype,"failure",2),ce=w([I("assist-moods-dials")],ce);var{I:$n}=Xt;var bs=s=>s.strings===void 0;var Qr={},xs=(s,e=Qr)=>s._$AH=e;var Se=(s,e)=>{let t=s._$AN;if(t===void 0)return!1;for(let r of t)r._$AO?.(e,!1),Se(r,e);return!0},Ye=s=>{let e,t;do{if((e=s._$AM)===void 0)break;t=e._$AN,t.delete(s),s=e}while(t?.size===0)},ks=s=>{for(let e;e=s._$AM;s=e){let t=e._$AN;if(t===void 0)e._$AN=t=new Set;else if(t.has(s))break;t.add(s),Xr(e)}};function Zr(s){this._$AN!==void 0?(Ye(this),this._$AM=s,ks(this)):this._$AM=s}function Yr(s,e=!1,t=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0)if(e)if(Array.isArray(r))for(let o=t;o<r.length;o++)Se(r[o],!1),Ye(r[o]);else r!=null&&(Se(r,!1),Ye(r));else Se(this,s)}var Xr=s=>{s.type==Ue.CHILD&&(s._$AP??=Yr,s._$AQ??=Zr)},Xe=class extends F{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,r){super._$AT(e,t,r),ks(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(Se(this,e),Ye(this))}setValue(e){if(bs(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}};var kt=new WeakMap,_s=te(class extends Xe{render(s){return u}update(s,[e]){let t=e!==this.G;return t&&this.rt(void 0),(t||this.lt!==this.ct)&&(this.G=e,this.ht=s.options?.host,this.rt(this.ct=s.element)),u}rt(s){if(this.G!==void 0)if(this.isConnected||(s=void 0),typeof this.G=="function"){let e=this.ht??globalThis,t=kt.get(e);t===void 0&&(t=new WeakMap,kt.set(e,t)),t.get(this.G)!==void 0&&this.G.call(this.ht,void 0),t.set(this.G,s),s!==void 0&&this.G.call(this.ht,s)}else this.G.value=s}get lt(){return typeof this.G=="function"?kt.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var[Ke,As]=[26,8],_t=22,At=14,Kr=6.4,Jr={ArrowLeft:-1,ArrowRight:1},Je=(s,e)=>s.top+s.height*(s.high-e)/(s.high-s.low);function ei(s){let e=[...s.currentTarget.querySelectorAll(".marker")],t=Jr[s.key];t&&(s.preventDefault(),e[e.indexOf(s.target)+t]?.focus())}function Ss(s,e,t){let{points:r,start:i,end:o,width:n,height:a,character:l}=s,h=a-3*_t,d={top:_t,height:h*.6,low:0,high:100},c={top:2*_t+d.height,height:h*.4,low:-1,high:1},m=(o-i)/(n-Ke-As),p=b=>Ke+(b-i)/m,v=gs(r),P=(b,E)=>g`
    <polyline class=${E} points=${$s(v,m*2,oe=>oe[E]).map(oe=>`${p(oe.at).toFixed(1)},${Je(b,oe[E]).toFixed(1)}`).join(" ")} />`,_=b=>[b.low,(b.low+b.high)/2,b.high].map(E=>g`
        <path class="rule" d="M${Ke} ${Je(b,E)}H${n-As}" />
        <text x=${Ke-5} y=${Je(b,E)+4} text-anchor="end">${E}</text>`),at=ys(r,o).map(({mood:b,from:E,to:oe})=>{let[dt,Pe]=[S(t,b),p(oe)-p(E)],Ot=l.moods[b]?.middle,_r=Ot?k(le(Ot)):"gray";return g`
      <g class="band" fill=${_r}>
        <title>${dt}</title>
        <rect x=${p(E)} width=${Pe} height=${d.top+d.height} opacity=".16" />
        <rect x=${p(E)} width=${Pe} height=${d.top-2} opacity=".4" />
        ${Pe>dt.length*Kr?g`<text x=${p(E)+Pe/2} y="14">${dt}</text>`:u}
      </g>`}),$r=se(e,{hour:"numeric",minute:"numeric",hourCycle:"h23",numberingSystem:"latn"}),vr=o-i>2*864e5,wr=o-i<3*36e5?"2-digit":void 0,br=se(e,vr?{day:"numeric",month:"short"}:{hour:"numeric",minute:wr}),xr=ws(i,o,Math.max(2,Math.floor(n/62)),$r).map(b=>g`
      <path class="rule" d="M${p(b)} ${c.top}v${c.height+4}" />
      <text x=${Math.min(p(b),n-24)} y=${a-4} text-anchor="middle">${br.format(b)}</text>`),lt=vs(r,m*At),ct=lt.find(b=>b.at===s.chosen)??lt.at(-1),kr=lt.map(b=>{let E=()=>s.choose(b);return g`
      <g class="marker ${b.shift<0?"down":"up"} ${b===ct?"chosen":""}"
        transform="translate(${p(b.at)} ${Je(d,b.score)})" role="img"
        tabindex=${b===ct?0:-1} aria-label=${s.describe(b)}
        @focus=${E} @pointerenter=${E}>
        <rect x=${-At/2} y="-30" width=${At} height="60" fill="transparent" />
        <circle r="9" /><path d=${b.shift<0?"M0 6L-6-4H6Z":"M0-6L-6 4H6Z"} />
      </g>`});return{drawing:f`
    <svg viewBox="0 0 ${n} ${a}" role="group" aria-label=${t.chart} @keydown=${ei}>
      <g aria-hidden="true">
        ${at}${_(d)}${_(c)}${xr}
        ${P(d,"score")}${P(c,"energy")}${P(c,"warmth")}
      </g>
      ${kr}
    </svg>`,chosen:ct}}var Ms=M`
  svg { position: absolute; width: 100%; height: 100%; overflow: visible; direction: ltr; }
  text { fill: var(--secondary-text-color); font-size: 11px; }
  .band text { fill: var(--primary-text-color); text-anchor: middle; }
  .rule { stroke: var(--divider-color); }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .score { color: var(--primary-text-color); }
  .energy { color: var(--orange-color); }
  .warmth { color: var(--pink-color); }
  .up { color: var(--success-color); }
  .down { color: var(--error-color); }
  .marker { fill: currentColor; cursor: pointer; }
  .marker:focus { outline: none; }
  .marker path { stroke: var(--card-background-color); stroke-width: 1.2; stroke-linejoin: round; }
  .marker circle { opacity: 0; }
  .chosen circle { opacity: 0.3; }
  .marker:focus-visible circle { opacity: 1; fill: none; stroke: var(--primary-color); stroke-width: 2; }
`;var St=[1,7,30],Es=100,ti=864e5,si=400,ri=5*6e4,H=class extends T{constructor(){super(...arguments);this.days=1;this.size={width:0,height:0};this.observer=new ResizeObserver(([t])=>{t?.contentRect.width&&(this.size=t.contentRect)});this.measure=t=>t?this.observer.observe(t):this.observer.disconnect()}static getConfigForm(){let t=St.map(r=>({value:String(r),label:z().range(r)}));return ae({name:"days",default:"1",selector:{select:{options:t,mode:"dropdown"}}})}setConfig(t){let r=Number(t.days??1);if(!St.includes(r))throw new Error(z().problems.days);this.days=r,super.setConfig(t)}getCardSize(){return 9}getGridOptions(){return{columns:12,min_columns:6,min_rows:6}}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer),this.wanted=void 0}updated(){let t=this.feed?.view,r=t&&[t.character.agent,this.days,t.recent.at(-1)?.time].join();r!==this.wanted&&(this.wanted=r,this.fetchIn(this.loaded?.days===this.days?si:0))}fetchIn(t){clearTimeout(this.timer),this.timer=setTimeout(()=>this.fetch(),t)}async fetch(){let{feed:t,days:r,loaded:i,wanted:o}=this,n=t?.view?.character.agent;if(!t||!n)return;this.fetchIn(ri);let l=i?.agent===n&&i.days===r&&t.view?.recent.length?i.changes:[],h=t.time-(r+.5)*ti,d=Date.parse(l.at(-1)?.time??"")||h;try{let{response:c}=await this.hass.connection.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"history",target:{entity_id:n},service_data:{start:new Date(d).toISOString()},return_response:!0});if(o!==this.wanted)return;let m=l.filter(({time:p})=>Date.parse(p)>=h&&Date.parse(p)<d);this.loaded={agent:n,days:r,changes:[...m,...c[n]?.changes??[]]},this.failure=void 0}catch(c){o===this.wanted&&(this.failure=Ge(c))}}renderView(t){let{text:r}=this;return f`
      <header>
        <h2>${this.config.name||r.historyOf(t.character.name)}</h2>
        <div class="buttons" role="group" aria-label=${r.labels.days}>
          ${St.map(i=>f`<button aria-pressed=${i===this.days} @click=${()=>this.days=i}>
              ${r.range(i)}
            </button>`)}
        </div>
      </header>
      ${t.settings.moods?u:j(r.moodsOff,"info")}
      ${this.failure&&t.settings.moods?j(r.problems.history(this.failure)):u}
      <div class="body">${this.renderChart(t)}</div>`}renderChart({character:t,now:r}){let{text:i,hass:o}=this,n=this.feed?.time??0,a={...r,time:new Date(n).toISOString(),cause:"now",reason:""},l=this.loaded?.agent===t.agent?this.loaded.changes:[],h=us([...l,a]),d=fs(h,n,this.days),c=this.days>1?{day:"numeric",month:"short"}:{},m=se(o,{...c,hour:"numeric",minute:"2-digit"}),p=_=>[m.format(_.at),`${Ve(i,_)} (${xe(_.shift,0,o.locale.language)})`,_.area,S(i,_.mood)].filter(Boolean).join(" · "),{drawing:v,chosen:P}=Ss({points:ps(h,d),start:d,end:n,width:Math.max(this.size.width,Es),height:Math.max(this.size.height,Es),character:t,chosen:this.chosen,describe:p,choose:_=>this.chosen=_.at},o,i);return f`
      <div class="plot" ${_s(this.measure)}>${this.size.width?v:u}</div>
      <p class="key" aria-hidden="true">
        ${["score","energy","warmth"].map(_=>f`<span><i class=${_}></i>${i[_]}</span>`)}
      </p>
      <p class="caption">${P?p(P):i.nothingLately}</p>`}};H.styles=[T.sharedStyles,Ms,M`
      button { padding: 0 11px; }
      .body { display: flex; flex: 1; flex-direction: column; gap: 8px; padding: 0 16px 16px; overflow-y: auto; }
      .plot { position: relative; flex: 1 1 320px; min-height: 180px; }
      .key { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 16px; font-size: 0.8em; color: var(--secondary-text-color); }
      .key i { display: inline-block; width: 14px; margin-inline-end: 5px; border-top: 2px solid; vertical-align: middle; }
      .caption { padding: 8px 12px; border-radius: 10px; background: var(--secondary-background-color); overflow-wrap: anywhere; }
    `],w([C()],H.prototype,"days",2),w([C()],H.prototype,"size",2),w([C()],H.prototype,"chosen",2),w([C()],H.prototype,"failure",2),w([C()],H.prototype,"loaded",2),H=w([I("assist-moods-history")],H);var re=[66,312,76,380,0,.5,.5],Me=[98,292,66,328,0,0,0],Cs={mug:0,cushion:0},et=([s,e,t,r,i,o,n])=>({...Cs,leftElbowX:s,leftElbowY:e,leftX:t,leftY:r,leftBend:i,leftFingers:o,leftPoint:n}),ie=([s,e,t,r,i,o,n])=>({...Cs,rightElbowX:s,rightElbowY:e,rightX:t,rightY:r,rightBend:i,rightFingers:o,rightPoint:n}),x=(s,e=s)=>({...et(s),...ie(e)}),Ee={...x(re),lean:0,rise:0,shoulders:0,tilt:0,turn:0,chin:0,sprig:0,sprigSway:0,frazzle:0,eyes:.9,eyeSlant:0,eyeSmile:0,wink:0,iris:1,gazeX:0,gazeY:0,sparkle:0,adoring:0,welling:0,tears:0,bags:0,snore:0,glasses:0,squeeze:0,brows:0,browSlant:0,browSkew:0,smile:.2,jaw:0,mouthWidth:.4,smirk:0,teeth:0,wobble:0,tongue:0,puff:0,blush:0,flush:0,sound:0},Ps=Object.keys(Ee);function tt(s,e,t){let r={...s};for(let i of Object.keys(e))r[i]=$(s[i],e[i]??s[i],t);return r}var st={bounce:{seconds:3,pose:{...x([84,306,40,326,0,.7,.7]),chin:1,tilt:-9,lean:-3,shoulders:.7,jaw:1.25,mouthWidth:1.1,eyes:0,squeeze:1,welling:.8},swing:{rise:[4,3],shoulders:[.4,3],sprigSway:[12,3]}},clap:{seconds:3,pose:{...x([72,312,26,274,34,.9,.9]),tilt:6},swing:{leftX:[8,2.5],rightX:[8,2.5],rise:[1.5,2.5]}},eye_roll:{seconds:2.2,pose:{gazeY:-1.2,gazeX:0,eyes:.6,chin:.5,tilt:5},swing:{gazeX:[1,.45]}},facepalm:{seconds:3.5,pose:{...et([84,256,52,186,2,1,1]),tilt:-8,chin:-.6,turn:-.15,gazeX:.3},swing:{turn:[.08,.9]}},fume:{seconds:2.2,pose:{...x([96,296,92,244,-14,0,0]),shoulders:1,puff:1,flush:1},swing:{lean:[.7,6],leftY:[4,5],rightY:[4,5]}},hand_on_heart:{seconds:4,pose:{...et([70,318,12,290,4,.9,.9]),...ie(re),tilt:-8,shoulders:.4},swing:{lean:[1.2,.4]}},look_around:{seconds:4,pose:{turn:0,gazeX:0},swing:{turn:[.6,.25],gazeX:[1,.25]}},look_down:{seconds:4,pose:{chin:-1,gazeY:1,gazeX:-.5,turn:-.3}},nod:{seconds:1.8,pose:{},swing:{chin:[.7,1.6],sprigSway:[6,1.6]}},ponder:{seconds:4,pose:{...x([66,318,-8,326,0,.2,.2],[60,314,34,250,-4,0,1]),tilt:13,lean:3,gazeX:.7,gazeY:-.6,browSkew:-.5,mouthWidth:.15},swing:{rightPoint:[.15,1.5]}},scratch_head:{seconds:4,pose:{...x(re,[108,222,104,164,-26,.6,.6]),tilt:-7,chin:-.4,turn:-.25,shoulders:.6},swing:{rightY:[4,2.5]}},shake_head:{seconds:2,pose:{turn:0},swing:{turn:[.55,1.5],sprigSway:[10,1.5]}},shrug:{seconds:3.5,pose:{...x([80,306,118,274,30,1,1]),shoulders:1.3,tilt:-12,browSkew:1.1,smirk:-.8,smile:-.35,jaw:0,gazeX:-.5,gazeY:-.4,frazzle:.7},swing:{shoulders:[.25,.6]}},sigh:{seconds:3,pose:{eyes:0,jaw:.3,mouthWidth:.15,smile:0,chin:-.5},swing:{shoulders:[.9,.33],rise:[3,.33]}},startle:{seconds:3,pose:{...x([88,296,92,238,14,1,1]),rise:9,shoulders:1},swing:{sprigSway:[7,3]}},stretch:{seconds:4,pose:{...x([98,206,122,140,-10,0,0]),eyes:0,eyeSmile:1,rise:7,shoulders:1.2,chin:.7,tilt:0},swing:{lean:[4,.3]}},sulk:{seconds:5,pose:{...x([64,310,-26,288,-6,.7,.7],[62,310,-32,310,6,0,0]),turn:1.15,chin:.8,tilt:8,lean:2,shoulders:.6,eyes:0,eyeSlant:1.1,brows:-.6,browSlant:1.1,puff:1,blush:.5,mouthWidth:.3,smile:-.7,smirk:0,jaw:0,browSkew:0}},sway:{seconds:5,pose:{},swing:{lean:[3,.4],tilt:[4,.4],sprigSway:[10,.4]}},wave:{seconds:2.6,pose:ie([100,272,124,216,0,1,1]),swing:{rightX:[10,2],rightBend:[18,2]}},wink:{seconds:3,pose:{...x(Me,[100,290,122,236,0,0,1]),wink:1,tongue:1,jaw:0,smile:1,tilt:11,lean:4,gazeX:0},swing:{rightBend:[14,1.8]}},wipe_tear:{seconds:4,pose:{...x([72,290,52,214,-6,0,0],re),eyes:0,tilt:-6},swing:{leftX:[3,1.3],shoulders:[.25,2]}},yawn:{seconds:3.4,pose:{...ie([70,304,34,246,-8,.9,.9]),eyes:0,eyeSmile:0,jaw:1.2,smile:0,mouthWidth:.4,chin:.8,shoulders:.7,tilt:-5}}},Ts=["look_around","sway","nod"],de=s=>s&&Object.hasOwn(st,s)?st[s]:void 0;var rt="M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z",he="M0 9C-14 0-10-9-4.5-9Q-1-9 0-5Q1-9 4.5-9C10-9 14 0 0 9Z",W="M0-12L3.9-5.3 11.4-3.7 6.3 2 7 9.7 0 6.6-7 9.7-6.3 2-11.4-3.7-3.9-5.3Z";var ii=["left","right"],Et=2.4,[Mt,N,Rs]=[17,18.5,11],Ls=s=>249-s.shoulders*7;function Os(s,[e,t],[r,i]){let o=Math.atan2(r-e,t-i)*180/Math.PI;return{place:`scale(${s==="left"?-1:1} 1) translate(${e} ${t}) rotate(${o})`,length:Math.hypot(r-e,i-t)}}function oi(s,e){let t=[s[`${e}ElbowX`],s[`${e}ElbowY`]],{place:r,length:i}=Os(e,[41,Ls(s)],t),o=n=>`${n*(N+3)} ${-i*.6}`;return{place:r,shape:`M${-Mt} 0A1 1 0 0 0 ${Mt} 0Q${o(1)} ${N} ${-i}
      A1 1 0 0 0 ${-N} ${-i}Q${o(-1)} ${-Mt} 0Z`}}function zs(s,e){let t=[s[`${e}ElbowX`],s[`${e}ElbowY`]],{place:r,length:i}=Os(e,t,[s[`${e}X`],s[`${e}Y`]]),o=4-i,n=`C${N+1} ${o*.5} ${N+3} ${o+2} ${Rs} ${o}H${-Rs}
    C${-N-3} ${o+2} ${-N-1} ${o*.5} ${-N} -6`;return{place:r,end:o,shape:`M${-N} 0A1 1 0 0 0 ${N} 0V-6${n}Z`,edges:`M${N} -6${n}`}}function ni(s,e,t){let r=s[`${t}Fingers`],i=(l,h,d)=>`M${l} -16l${l*.5*r**4} ${-$(5,h,d)}`,o=[i(8.2,12,r),i(2.8,16.5,r),i(-2.8,18,r),i(-8.2,17.5,s[`${t}Point`])],n=`M-6-8l${$(-4,-11,r**2)} ${$(-5,-8,r)}`,a="M-6 2C-10-3-11.2-10-11.2-17H11.2C11.2-10 10-3 6 2Z";return g`
    <g transform="rotate(${s[`${t}Bend`]})">
      <path d="${o.join("")}${n}" stroke=${e.skinLine} stroke-width="10" />
      <path d=${a} stroke=${e.skinLine} stroke-width="4" />
      ${o.map(l=>g`
          <path d=${l} stroke=${e.skinCrease} stroke-width="8" />
          <path d=${l} stroke=${e.skin} stroke-width="6" />`)}
      <path d=${n} stroke=${e.skin} stroke-width="6.4" />
      <path d=${a} fill=${e.skin} />
      <path d="M-8.5-17H8.5" stroke=${e.skin} stroke-width="5" />
    </g>`}function Ct(s,e,t){let{place:r,shape:i,edges:o,end:n}=zs(s,t);return g`
    <g transform=${r}>
      <path d=${o} stroke=${e.sweaterLine} stroke-width=${2*Et} />
      <path d=${i} fill=${e.sweater} />
      <g transform="translate(0 ${n})">
        <path d="M-6 2l-2 9M5 2l2 7" stroke=${e.sweaterShade} stroke-width="2.2" />
        <g transform="translate(0 -7)">${ni(s,e,t)}</g>
        <rect x="-13.5" y="-10" width="27" height="11" rx="4.5" fill=${e.sweaterLight}
          stroke=${e.sweaterLine} stroke-width="2.2" />
      </g>
    </g>`}function Ns(s,e){let t=Ls(s),r=`M-22 220Q-34 ${t-22}-46 ${t-15}C-54 270-50 320-64 400H64C50 320 54 270 46 ${t-15}
    Q34 ${t-22} 22 220Z`,o=ii.flatMap(a=>[oi(s,a),zs(s,a)]).map(({place:a,shape:l})=>g`<path transform=${a} d=${l} />`),n=`M-22 220Q-34 ${t-22}-46 ${t-15}L-46 ${t+25}H46L46 ${t-15}Q34 ${t-22} 22 220Z`;return g`
    <clipPath id="trunk"><path d=${r} /></clipPath>
    <path d=${r} stroke=${e.sweaterLine} stroke-width=${2*Et} />
    <path d=${r} fill=${e.sweater} />
    <g clip-path="url(#trunk)">
      <path d="M-60 281Q0 295 60 281v25Q0 320-60 306z" fill=${e.sweaterLight} />
      ${[-44,-22,0,22,44].map(a=>g`<path d=${W} fill=${e.hair}
          transform="translate(${a} ${301-a*a/520}) scale(.55)" />`)}
      <g fill=${e.sweaterShade} opacity=".75" transform="translate(0 9) scale(.94 1)">${o}</g>
    </g>
    <g stroke=${e.sweaterLine} stroke-width=${2*Et}>${o}</g>
    <g fill=${e.sweater}>${o}<path d=${n} /></g>
    <path d="M-33 230Q0 266 33 230Z" fill=${e.sweaterShade} opacity=".75" />
    <path d="M-24 204H24Q34 218 30 231Q0 248-30 231Q-34 218-24 204Z" fill=${e.sweaterLight}
      stroke=${e.sweaterLine} stroke-width="2.3" />
    <path d="M-20 222v9M-10 225v9M0 226v9M10 225v9M20 222v9" stroke=${e.sweater} stroke-width="2" />`}function Is(s,e,t){let r=t>0?s.wink:0,i=A(s.eyes*(1-r),0,1.25),o=Math.max(s.eyeSmile,r),n=$(13,-17,y(o,.45,1)),a=$(n,-34,i),l=$(n,21-20*o,y(i,0,.3)),h=s.eyeSlant*$(8,14,Math.min(1,i)),[d,c]=[4+h*.25,3-h*.25],m=7*(1-Math.min(1,i)),p=`M-18 ${d}C${m-18} ${a+4+h} ${19-m} ${a+2-h*.7} 19 ${c}`,v=`${p}C18 ${l+4} -17 ${l+4} -18 ${d}Z`,P=`${p}q4-1 7-7q-4 2-6 1C${22-m} ${a-1-h*.7} ${m-18} ${a-1+h} -18 ${d}Z`,_=1-Math.max(s.sparkle,s.adoring);return g`
    <g transform="translate(${35*t} 11) scale(${t*1.06} 1.04)">
      <path d="M-13 22Q1 31 16 21M-7 29Q2 33 11 29" stroke="#7d5a96" stroke-width="2.2"
        opacity=${s.bags*.6} />
      <clipPath id="eye${t}"><path d=${v} /></clipPath>
      <g clip-path="url(#eye${t})" opacity=${y(i,.02,.1)}>
        <path d=${v} fill="#fff" />
        <g transform="translate(${s.gazeX*6*t-1} ${s.gazeY*6})
            scale(${s.iris*t} ${s.iris})">
          <ellipse rx="14.5" ry="18" fill="url(#iris)" stroke=${e.eyeShade} stroke-width="1.5" />
          <ellipse cy="-1" rx="7.5" ry="9.5" fill=${e.line} />
          <path d="M-8 11q8 6 16 0" stroke=${e.eyeLight} stroke-width="3" />
          <circle cx="-5" cy="-6" r=${5*_} fill="#fff" />
          <circle cx="6" cy="8" r="2.3" fill="#fff" />
          <path d=${rt} fill="#fff6c2" transform="translate(0 -2) scale(${s.sparkle*1.15})" />
          <path d=${he} fill="#ff8fb4" transform="translate(0 -2) scale(${s.adoring*.95})" />
          <circle cx="-5" cy="-7" r=${2.4*s.adoring} fill="#fff" />
        </g>
        <path d=${p} stroke=${e.line} stroke-width="12" opacity=".14" />
        <path d="M-20 11q5-4 10-1t10 0 10 0 10-1v16h-40z" fill="#bfe9ff" stroke="#fff"
          stroke-width="1.5" opacity=${s.welling*.85} />
      </g>
      ${s.squeeze>.5&&i<.15?g`<path d="M15-9L-14 3L17 10" stroke=${e.line} stroke-width="4.6" />`:g`<path d=${v} stroke=${e.skinLine} stroke-width="1.1" opacity=".55" />
            <path d=${P} fill=${e.line} stroke=${e.line} stroke-width="2" />`}
      <circle cx="17" cy="16" r=${4.6*s.welling} fill="#a5defc" stroke="#fff" />
      <path d="M11 19q5 15 0 31" stroke="#8fd4fb" stroke-width="7" opacity=${s.tears*.9} />
    </g>`}function js(s,e,t){let r=s.brows-s.browSkew*t*.7,i=-24-r*6.5,o=s.browSlant*8,n=6*(1-A(Math.abs(s.browSlant))*1.35)+r*2;return g`<path transform="scale(${t} 1)" fill=${e.hairLine} stroke=${e.hairLine} stroke-width="1.6"
    d="M21 ${i+o+1}Q35 ${i-n+1} 48 ${i+1-o*.6}Q35 ${i-n-3} 21 ${i+o-1}Z" />`}function Hs(s,e){return g`
    <g transform="translate(${46*e} 39)">
      <ellipse rx=${17+s.blush*8} ry=${11+s.blush*4} fill="url(#blush)"
        opacity=${.42+s.blush*.58} />
      <path d="M-9 3l3-7M-1 3l3-7M7 3l3-7" stroke="#e2506c" stroke-width="1.7"
        opacity=${y(s.blush,.25,.6)} />
    </g>`}function ai(s,e){let t=A(s.jaw,0,1.3),r=$(3.5,18,s.mouthWidth),i=-s.smile*4,[o,n]=[i+s.smirk*2.5,i-s.smirk*4],a=s.smile*7,l=A(s.smile),h=$(a,a*.1-t*13*(1-l),y(t,0,.35)),d=a+t*17,c=r*$(.5,1,y(t,0,.4)),m=`M${-r} ${o}C${-c} ${h} ${c} ${h} ${r} ${n}
    C${c} ${d} ${-c} ${d} ${-r} ${o}Z`,p=s.wobble>.5&&t<.25;return g`
    <g transform="translate(${s.smirk*4} ${43-t*3}) scale(1.12)" stroke-width="2.2">
      <path d="M-5 3v7a6.5 6.5 0 0 0 13 0v-8z" fill="#f4798c" stroke=${e.line} stroke-width="1.8"
        transform="rotate(-10) scale(${s.tongue})" />
      ${p?g`<path d="M-13 2q3.25-6 6.5-2t6.5 0 6.5 0 6.5 2" stroke=${e.line} />`:g`
            <clipPath id="mouth"><path d=${m} /></clipPath>
            <g clip-path="url(#mouth)">
              <path d=${m} fill="#9c2f4f" />
              <ellipse cy=${d*.72} rx=${r*.72} ry=${3+t*7} fill="#f4798c" />
              <g opacity=${s.teeth}>
                <path d=${m} fill="#fff" />
                <path d="M-8-12v24M0-12v24M8-12v24" stroke=${e.line} stroke-width="1.2" />
              </g>
            </g>
            <path d=${m} stroke=${e.line} />`}
      ${s.puff>.05?g`<path d="M-17-7q6 7 0 15" stroke=${e.skinLine} stroke-width="2" opacity=${s.puff} />`:u}
    </g>`}var Ds=(s,e)=>g`
  ${Hs(s,-1)}${Hs(s,1)}${Is(s,e,-1)}${Is(s,e,1)}
  <path d="M-2.5 29q2.5 2.5 5 0" transform="translate(${s.turn*3})"
    stroke=${e.skinLine} stroke-width="1.8" opacity=".8" />
  ${ai(s,e)}`,Us=(s,e)=>g`${js(s,e,-1)}${js(s,e,1)}`;function qs(s,e){let t=y(s.mug,.5,1);return t?g`
    <g transform="translate(0 296) scale(${t})">
      <path d="M-8-30q-6-6 0-11t0-11M7-30q-6-6 0-11t0-11" stroke="#fff" stroke-width="3.5" />
      <path d="M-23-20H23V8Q23 24 8 24H-8Q-23 24-23 8Z" fill=${e.eye} stroke=${e.eyeShade}
        stroke-width="2.4" />
      <ellipse cy="-20" rx="23" ry="5.5" fill="#9a5b3c" stroke=${e.eyeShade} stroke-width="2.4" />
      <path d=${he} fill=${e.sweaterLight} transform="translate(0 3) scale(.75)" />
    </g>`:u}function Gs(s){let e=y(s.cushion,.5,1);return e?g`
    <g transform="translate(2 288) rotate(14) scale(${e*4.6})">
      <path d=${W} stroke="#a8476c" stroke-width="6" />
      <path d=${W} fill="#ffb3cb" stroke="#ffb3cb" stroke-width="5" />
      <path d="M-4-3.6q1 1.2 2 0M2-3.6q1 1.2 2 0M-.8-2q.8.8 1.6 0" stroke="#a8476c"
        stroke-width=".5" />
    </g>`:u}function Vs(s,e){let t=y(s.snore,.4,.8);if(!t)return u;let r="M-112 124h9l-9 10h9M-135 96h13l-13 15h13M-127 58h18l-18 21h18";return g`
    <g opacity=${t}>
      <path d=${r} stroke="#fff" stroke-width="8.5" />
      <path d=${r} stroke=${e.hair} stroke-width="4" />
    </g>`}function Fs(s,e){let t=y(s.glasses,.4,.7);return t?g`
    <g stroke=${e.sweaterLine} stroke-width="2.8" opacity=${t}>
      <circle cx="-35" cy="12" r="26" fill="#ffffff26" /><circle cx="35" cy="12" r="26" fill="#ffffff26" />
      <path d="M-8 8q8-6 16 0M-60 8l-8-3M60 8l8-3" />
    </g>`:u}var li=`M0-101C58-101 92-64 94-10C95 18 98 38 110 52C104 58 96 59 89 56C88 70 76 80 58 80
  C40 84-40 84-58 80C-76 80-88 70-89 56C-96 59-104 58-110 52C-98 38-95 18-94-10C-92-64-58-101 0-101Z`,ci="M-66 0H66C72 40 68 66 52 80H-52C-68 66-72 40-66 0Z",Bs=`M0-99C56-99 88-64 88-12C88 20 82 46 62 64C70 40 71 12 64-16C54-24 38-42 28-62
  C22-48 8-36-10-31C-6-37-4-43-4-49C-16-37-34-30-50-30C-48-33-46-37-45-40C-51-30-58-22-65-17
  C-71 12-70 40-62 64C-82 46-88 20-88-12C-88-64-56-99 0-99Z`,di=`M87 6C85 30 78 50 62 64C70 40 71 12 64-16C54-24 38-42 28-62
  C22-48 8-36-10-31C-6-37-4-43-4-49C-16-37-34-30-50-30C-48-33-46-37-45-40C-51-30-58-22-65-17
  C-71 12-70 40-62 64C-78 50-85 30-87 6`,hi=`M-72-42Q-64-68-42-76Q-44-68-50-60L-54-63Q-62-54-64-46L-67-50Z
  M-35-78Q-20-84-4-83Q-3-75-7-66L-11-73L-17-62L-21-72Q-27-68-32-62Q-30-72-35-78Z
  M4-83Q11-83 16-80Q18-74 16-68L11-74L8-68Q8-77 4-83ZM34-79Q50-75 60-63L52-65L51-60Q45-72 34-79Z`,Ws=s=>`translate(0 ${206-s.chin*4}) rotate(${s.tilt}) translate(0 -56)`,me=(s,e)=>`translate(${s.turn*e} ${-s.chin*e*.42})`;function mi(s,e){let t=A((s.sprig+1)/2),[r,i]=[$(58,8,t*t),$(4,-31,Math.sqrt(t))],o=s.frazzle*13,n=`M0 4C${-3-o} ${$(-14,-8,t)} ${r*.2-o} ${$(-24,-14,t)} ${r*.35} ${$(-21,-17,t)-8*Math.sin(t*Math.PI)}
    S${r*.85+o} ${i-$(24,-4,t)} ${r} ${i}`;return g`
    <g transform="translate(6 -98) rotate(${s.sprigSway})">
      <circle cx=${r} cy=${i} r="28" fill="url(#glow)" opacity=${t} />
      <path d=${n} stroke=${e.hairLine} stroke-width="7.5" />
      <path d=${n} stroke=${e.hair} stroke-width="3" />
      <g transform="translate(${r} ${i}) rotate(${$(50,8,t)}) scale(${$(.8,1.1,t)})">
        <path d=${W} stroke="#b9772a" stroke-width="6" />
        <path d=${W} fill="#ffdf6b" stroke="#ffdf6b" stroke-width="2" />
        <circle cx="-2" cy="-2.5" r="2" fill="#fffbe6" />
      </g>
    </g>`}function ui(s,e){let[t,r]=[4+s.sound*3,9+s.sound*4+s.sound*s.jaw*4],i=`M-9 ${-t}V${t}M0 ${-r}V${r}M9 ${-t}V${t}`;return g`
    <g transform="translate(63 -47) rotate(38)">
      <circle r="30" fill="url(#glow)" opacity=${s.sound} />
      <path d=${i} stroke=${e.hairLine} stroke-width="8.5" />
      <path d=${i} stroke=${s.sound>.5?"#8ffcff":e.sweaterLight} stroke-width="5" />
    </g>`}var Qs=(s,e)=>g`
  <g transform="${Ws(s)} ${me(s,1)}">
    <path d=${li} fill="url(#hair)" stroke=${e.hairLine} stroke-width="2.6" />
    <path d=${ci} fill=${e.hairShade} />
    <path d="M89 56q-5-8-6-18M-89 56q5-8 6-18" stroke=${e.hairLine} stroke-width="2" />
  </g>`;function Zs(s,e){let t=76+s.puff*9,r=`M-72-20C-72-96 72-96 72-20C${t} 10 ${t} 34 54 52C38 64 14 71 0 71
    C-14 71-38 64-54 52C${-t} 34 ${-t} 10-72-20Z`;return g`
    <g transform=${Ws(s)}>
      <g transform=${me(s,3)}>
        <clipPath id="skin"><path d=${r} /></clipPath>
        <path d=${r} fill=${e.skin} stroke=${e.skinLine} stroke-width="2.2" />
        <g clip-path="url(#skin)">
          <path d=${Bs} fill=${e.skinShade} transform="${me(s,2)} translate(0 7)" />
          <path d=${r} fill="url(#flush)" opacity=${s.flush} />
          <g transform="${me(s,15)} scale(${1-Math.abs(s.turn)*.12} 1)">
            ${Ds(s,e)}${Fs(s,e)}
          </g>
        </g>
      </g>
      <g transform=${me(s,4)}>
        <clipPath id="crown">
          <path d="M-120-10V90H120V-10H88C88-62 54-95 0-95S-88-62-88-10Z" />
        </clipPath>
        <g clip-path="url(#crown)"><path d=${Bs} fill="url(#hair)" /></g>
        <path d=${di} stroke=${e.hairLine} stroke-width="2.3" />
        <path d="M28-62Q27-78 16-90M-4-49Q2-60 3-70M-45-40Q-38-52-34-62" stroke=${e.hairShade}
          stroke-width="2" />
        <path d=${hi} fill=${e.hairLight} opacity=".75" />
        ${ui(s,e)}
      </g>
      <g transform="${me(s,18)} scale(${1-Math.abs(s.turn)*.12} 1)">
        ${Us(s,e)}
      </g>
      ${mi(s,e)}
    </g>`}var ue={left:-180,top:-10,width:360,height:360},Xs=170,Ys=(s,e)=>g`
  <radialGradient id=${s}>
    <stop offset=".3" stop-color=${e} stop-opacity=".8" />
    <stop offset="1" stop-color=${e} stop-opacity="0" />
  </radialGradient>`,Ks=(s,e)=>f`
  <svg class="figure" viewBox="${ue.left} ${ue.top} ${ue.width} ${ue.height}" fill="none"
    stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <linearGradient id="hair" gradientUnits="userSpaceOnUse" x1="0" y1="-10" x2="0" y2="80">
      <stop stop-color=${e.hair} /><stop offset="1" stop-color=${e.hairTips} />
    </linearGradient>
    <linearGradient id="iris" x2="0" y2="1">
      <stop offset=".1" stop-color=${e.eyeShade} /><stop offset=".6" stop-color=${e.eye} />
      <stop offset="1" stop-color=${e.eyeLight} />
    </linearGradient>
    <linearGradient id="flush" x2="0" y2="1">
      <stop offset=".2" stop-color="#f03c3c" stop-opacity=".75" />
      <stop offset="1" stop-color="#f03c3c" stop-opacity=".08" />
    </linearGradient>
    ${Ys("blush","#ff6f87")}${Ys("glow","#fff3b0")}
    <g transform="translate(0 ${-s.rise}) rotate(${s.lean} 0 370)">
      ${Qs(s,e)}${Ns(s,e)}${Zs(s,e)}
      ${Gs(s)}${qs(s,e)}${Vs(s,e)}
      ${Ct(s,e,"right")}${Ct(s,e,"left")}
    </g>
  </svg>`;var pi=[180,360],it=class{constructor(e){this.between=e;this.standingDue=0}force(e,t){this.last={name:e,at:t}}offer(e,t){t>=this.freeAt&&this.force(e,t)}interrupt(){this.standingDue=0,this.last&&(this.last={name:"",at:this.last.at})}frame(e,t){e&&t>=Math.max(this.standingDue,this.freeAt)&&(this.force(e,t),this.standingDue=t+this.between(...pi));let r=(this.last?.at??-1/0)+4;return this.last?.name&&t<r?{emote:this.last,wakeAt:r}:{wakeAt:e?Math.max(this.standingDue,this.freeAt):1/0}}get freeAt(){return(this.last?.at??-1/0)+30}};var fi=.22,Js=(s,e)=>g`
  <path d=${s} stroke="#fff" stroke-width="5.6" /><path d=${s} stroke=${e} stroke-width="3" />`,er=(s,e,t)=>g`
  <path d=${s} fill=${e} stroke="#fff" stroke-width="1.5" />
  <path d=${t} stroke="#fff" stroke-width="1.4" opacity=".8" />`,Pt={hearts:{count:4,motion:"float",size:.058,drawing:er(he,"#ff5c8d","M-6.5-3.5q0-2.5 2-2.8")},sweat:{count:1,motion:"slide",size:.06,drawing:er("M0-11C3-5 7-1 7 3.5A7 7 0 0 1-7 3.5C-7-1-3-5 0-11Z","#62c1f8","M-4 3q0 3 2.5 4")},anger:{count:1,motion:"throb",size:.062,drawing:Js("M-3-9q0 6-6 6M3-9q0 6 6 6M-3 9q0-6-6-6M3 9q0-6 6-6","#ef3b45")},question:{count:1,motion:"bob",size:.072,drawing:Js("M-5-4.5C-5-10.5 5-10.5 5-4.5C5-1 0-1 0 3M0 8.5v.1","#3d8bf2")}},yi=[[83,27],[17,31],[89,50],[11,54],[70,13],[29,14],[92,20],[8,22]];function tr(s,e,t){let r=s.toLowerCase(),i=l=>Object.hasOwn(l,r)?l[r]:void 0,o=i(e)??i(Pt);if(!o)return u;let n=`${o.size/fi*Xs*100/ue.width}%`,a="url"in o?f`<img src=${o.url} alt="" @error=${t} style=${O({width:`${o.frames*100}%`,animationDuration:`${o.frames/o.fps}s`,animationTimingFunction:`steps(${o.frames})`})} />`:f`<svg viewBox="-12 -12 24 24" fill="none" stroke-linecap="round" stroke-linejoin="round">
          ${o.drawing}
        </svg>`;return yi.slice(0,o.count).map(([l,h],d)=>f`
      <div class="emote ${o.motion}" data-emote=${r} style=${O({width:n,left:`${l}%`,top:`${h}%`,"--delay":`${d*.15}s`})}>${a}</div>`)}var sr=M`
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
`;var rr=te(class extends F{constructor(){super(...arguments),this.key=u}render(s,e){return this.key=s,e}update(s,[e,t]){return e!==this.key&&(xs(s),this.key=e),t}});function ir(s,{energy:e}){let{happy:t=0,relaxed:r=0,sad:i=0,angry:o=0,surprised:n=0,blush:a=0,lids:l=0}=s,h=Math.max(o,n,i),d=y(e,-.05,-.45)*(1-y(h,.25,.6)),c=y(l,.1,.4)*y(t,.1,.4);return{happy:t,relaxed:r,sad:i,angry:o,surprised:n,blush:a,teasing:c,dozing:d*y(r,.15,.7),weary:d*(1-y(r+t,.15,.6)),intent:y(e,.2,.5)*(1-y(Math.max(t,h,r),.2,.45)),fond:y(a,.3,.6)*y(t,.1,.4)*(1-y(i,0,.25))*(1-c),thrilled:y(t,.4,.8)*y(n,.1,.4),gleeful:y(t+r*.5,.72,.85)*(1-y(h,.1,.3)),peeved:y(o,.2,.4)*(1-y(o,.6,.9)),furious:y(o,.6,.95),flustered:y(a,.7,1)}}function or(s,e){let t=ir(s,e),{happy:r,relaxed:i,sad:o,angry:n,surprised:a,dozing:l,weary:h,intent:d,teasing:c,furious:m}=t,p=.92+.3*a*(1-.7*t.thrilled)-.55*i*(1-t.fond)-.1*o-.28*m,v=.5*t.peeved+.56*h+.14*d+.2*c;return{...Ee,rise:5*e.energy-7*o-8*h+4*a,shoulders:.7*m+.5*a-.8*o-.9*h+.5*t.fond,tilt:7*r+10*l*(1-t.fond)+5*t.fond-14*c-4*o-9*h-4*t.peeved,turn:.4*c-.3*t.peeved,chin:.3*r-.7*o-.45*m-.4*h-.3*d,sprig:A(1.5*e.energy+.4*r+a-1.1*o,-1,1),frazzle:y(n,.3,.9),eyes:(p-v)*(1-l)*(1-t.gleeful),eyeSlant:1.1*m+.3*t.peeved+.15*d-.8*o,eyeSmile:Math.max(t.gleeful,.4*r*(1-a)*(1-l)),wink:y(c,.5,1)*.12,iris:1-.42*a*(1-t.thrilled)*a-.3*m+.12*(t.fond+t.thrilled),gazeX:.85*t.peeved-.75*c-.8*t.flustered,gazeY:.45*o*(1-r)+.3*h,sparkle:t.thrilled,adoring:t.fond,welling:y(o,.35,.55),tears:y(o,.75,1),bags:h,snore:l*(1-t.fond),glasses:d,brows:a+.3*r-.7*n-.35*d-.3*h-.3*l,browSlant:1.15*n+.2*d-1.2*o-.25*i-.3*t.fond,browSkew:1.1*c+.35*t.peeved,smile:A(.2+1.3*r+.5*i-1.3*o*(1-r)-1.1*n,-1,1)*(1-.9*a*(1-t.thrilled))*(1-.8*l*(1-t.fond)),jaw:Math.max(y(r,.45,1)*.6+.4*y(r,.45,.6)*(1-l)-.35*o,.9*a,.55*m,.3*l*(1-t.fond),.22*h)*(1-t.fond),mouthWidth:.4+.55*r+.55*m-.15*a-.4*l*(1-t.fond)-.15*d,smirk:.9*c-.5*t.peeved,teeth:m,wobble:Math.max(t.flustered,y(o,.8,1)),blush:t.blush+.25*c,flush:Math.max(m,.3*t.flustered)}}function nr(s,e){let t=ir(s,e);return[[.4,x(re)],[t.relaxed,{...x([80,316,48,312,-16,.3,.3]),mug:1}],[t.happy,x([70,300,19,328,0,.7,.7],[70,300,21,330,0,.6,.6])],[t.sad,x([62,318,24,300,20,0,.9])],[t.weary,x([62,322,60,384,0,.5,.5])],[t.peeved,x(Me)],[t.furious,x([96,304,88,258,-14,0,0])],[t.intent,x([70,316,0,328,0,.2,.2],[90,290,86,222,-16,0,1])],[t.fond,x([66,312,22,266,24,.6,.6])],[t.teasing,x(Me,[78,300,70,232,-18,0,1])],[t.thrilled,x([92,284,122,228,4,1,1])],[t.dozing,x([62,316,4,330,0,.3,.3],[72,306,62,238,10,.25,.25])],[t.dozing*t.fond*1.1,{...x([74,312,26,304,-4,.7,.7],[76,310,30,322,8,.7,.7]),cushion:1}]].reduce((i,o)=>o[0]>i[0]?o:i)[1]}var $i=.25,vi={energy:.1,warmth:.1},wi=ie([104,268,96,204,2,.8,.8]),ot=s=>s.gestures&&s.intensity>=$i,bi=s=>Math.min(s,1+(s-1)*.2);function xi(s,e){let t={eyes:Math.max(s.eyes,.55+.35*s.adoring),eyeSmile:Math.min(s.eyeSmile,.4),snore:0};switch(e.activity){case"listening":return{...s,...t,...ot(e)&&{...wi,tilt:8,lean:2.5,turn:-.2},eyes:Math.max(s.eyes,1),brows:s.brows+.6,gazeX:0,gazeY:0,jaw:0,sprig:1,sound:1};case"processing":return{...s,...t,gazeX:-.7,gazeY:-.8,jaw:0,browSkew:.5};case"responding":return{...s,...t,gazeX:0,gazeY:0,jaw:.45,teeth:0,wobble:0,sound:1};default:return s}}function ar(s,e){let t=s.sulk?.face??e.face??s.mood.face,r=t!==s.mood.face,i=r?vi:s.dials,o=s.face?bi(s.intensity):0,n=tt(Ee,or(t,i),o);if((r||e.glancing)&&(n.eyes*=1-A((t.lids??0)*o,0,.7)),ot(s)){let a=s.sulk?de(s.sulk.hold):e.move;n={...n,...s.sulk?{}:nr(t,i),...a?.pose}}return s.sulk?s.activity==="responding"?{...n,jaw:.3,sound:1}:n:e.face&&s.activity!=="listening"?{...n,sound:+(s.activity==="responding")}:xi(n,s)}var ki=6,_i=.17,lr=.2,cr=[2.5,6],Tt=3,dr=[8,20],hr=[20,40],nt=class{constructor(e,t,r=Math.random){this.random=r;this.still=!1;this.drawnAt=0;this.scene=e,this.blinkAt=t+this.between(...cr),this.glanceAt=t+this.between(...dr),this.idleAt=t+this.between(...hr),this.emotes=new it((i,o)=>this.between(i,o))}setScene(e){e.sulk&&!this.scene.sulk&&(this.feeling=this.playing=void 0,this.emotes.interrupt()),this.scene=e}feel({face:e,gesture:t},r){this.scene.sulk||(this.feeling={face:e,until:r+ki},this.play(t,r))}play(e,t){let r=de(e);this.playing=r&&{move:r,from:t,until:t+r.seconds},this.idleAt=t+this.between(...hr)}emote(e,t,r=!1){r?this.emotes.force(e,t):this.emoting&&!this.scene.sulk&&this.emotes.offer(e,t)}frame(e){let{scene:t,still:r}=this;this.advance(e);let i=ot(t)&&!t.sulk?this.playing?.move:void 0,o=!r&&e>=this.glanceAt,n=ar(t,{face:this.feeling?.face,move:i,glancing:o}),a=Math.min(e-this.drawnAt,.05),l=tt(this.pose??n,n,1-Math.exp(-a/_i)),h=r||Ps.every(_=>Math.abs(l[_]-n[_])<.02);this.pose=h?n:l,this.drawnAt=e;let d=this.emoting?(t.sulk??t.mood).emote:null,{emote:c,wakeAt:m}=this.emotes.frame(d,e),p=[m,this.feeling?.until??1/0,this.playing?.until??1/0];if(r)return{pose:n,move:i,emote:c,wakeAt:Math.min(...p)};let v=!h||i?.swing||t.activity==="responding",P=this.glanceAt+(o?Tt:0);return{pose:this.enliven(this.pose,i,e),move:i,emote:c,wakeAt:v?e:Math.min(...p,this.blinkAt,this.idleAt,P)}}get emoting(){return this.scene.emotes&&this.scene.intensity>0}between(e,t){return $(e,t,this.random())}advance(e){if(e>=(this.feeling?.until??1/0)&&(this.feeling=void 0),e>=(this.playing?.until??1/0)&&(this.playing=void 0),e>=this.blinkAt+lr&&(this.blinkAt=e+this.between(...cr)),e>=this.glanceAt+Tt&&(this.glanceAt=e-Tt+this.between(...dr)),e>=this.idleAt){let{mood:t,activity:r}=this.scene,i=t.idle.length&&this.random()<.5?t.idle:Ts,o=!this.still&&r==="idle";this.play(o?i[Math.floor(this.random()*i.length)]:null,e)}}enliven(e,t,r){let i={...e};if(t?.swing&&this.playing){let o=r-this.playing.from,n=y(o,0,.4)*y(o,t.seconds,t.seconds-.5);for(let[a,[l,h]]of Object.entries(t.swing))i[a]+=n*l*Math.sin(2*Math.PI*h*o)}return this.scene.activity==="responding"&&(i.jaw=A(.4+.35*Math.sin(r*23)+.25*Math.sin(r*8.7)),i.chin+=.1*Math.sin(r*4)),r>=this.blinkAt&&(i.eyes*=1-Math.sin(Math.PI*(r-this.blinkAt)/lr)),i}};var Ai=1/30,Si=[[-132,40,.9],[-142,226,.55],[-60,-24,.6],[128,24,.6],[136,232,.9],[84,-44,.9],[-250,60,.5],[256,226,.6]],Ce=()=>performance.now()/1e3,D=class extends R{constructor(){super(...arguments);this.colours=B;this.sprites={};this.inView=!0;this.reducedMotion=matchMedia("(prefers-reduced-motion: reduce)");this.observer=new IntersectionObserver(t=>{this.inView=t.at(-1)?.isIntersecting??!0,this.tick()});this.tick=()=>{clearTimeout(this.timer);let t=this.isConnected&&this.inView&&!document.hidden;if(this.toggleAttribute("paused",!t),!this.director||!t&&this.frame)return;let r=Ce();this.director.still=this.reducedMotion.matches,this.frame=this.director.frame(r);let i=Math.max(this.frame.wakeAt-r,Ai);t&&i<1/0&&(this.timer=setTimeout(this.tick,i*1e3))}}feel(t){this.director?.feel(t,Ce()),this.tick()}play(t){this.director?.play(t,Ce()),this.tick()}emote(t,r=!1){this.director?.emote(t,Ce(),r),this.tick()}connectedCallback(){super.connectedCallback(),this.observer.observe(this),document.addEventListener("visibilitychange",this.tick),this.reducedMotion.addEventListener("change",this.tick)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect(),document.removeEventListener("visibilitychange",this.tick),this.reducedMotion.removeEventListener("change",this.tick),clearTimeout(this.timer)}willUpdate(t){!t.has("scene")||!this.scene||(this.director??=new nt(this.scene,Ce()),this.director.setScene(this.scene),this.tick())}reportBroken(t){this.dispatchEvent(new CustomEvent("broken-image",{detail:t}))}render(){let{scene:t,frame:r,picture:i}=this;if(!t||!r)return u;let o=r.emote;return f`
      <div class="backdrop" style=${O({color:k(le(t.dials))})}></div>
      <div class="square">
        <svg class="halo" viewBox="-180 0 360 360" aria-hidden="true">
          <circle cy="190" r="176" /><circle cy="190" r="138" />
          ${Si.map(([n,a,l])=>g`<path d=${rt} transform="translate(${n} ${a}) scale(${l})" />`)}
        </svg>
        ${i?u:Ks(r.pose,ls(this.colours))}
      </div>
      ${i?f`<img class="picture" src=${i} alt="" @error=${()=>this.reportBroken(i)} />`:u}
      <div class="square emotes">
        ${o?rr(o.at,tr(o.name,this.sprites,()=>this.reportBroken(o.name))):u}
      </div>`}};D.styles=[sr,M`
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
    `],w([L({attribute:!1})],D.prototype,"scene",2),w([L({attribute:!1})],D.prototype,"colours",2),w([L({attribute:!1})],D.prototype,"sprites",2),w([L({attribute:!1})],D.prototype,"picture",2),w([C()],D.prototype,"frame",2),D=w([I("assist-moods-stage")],D);var Rt=Object.entries(B).map(([s,e])=>[`${s}_color`,e]),pe=class extends R{constructor(){super(...arguments);this.config={};this.form=ae({name:"",type:"grid",schema:Rt.map(([t])=>({name:t,selector:{color_rgb:{}}}))},{name:"pictures",selector:{text:{}}},{name:"preview",selector:{boolean:{}}})}setConfig(t){this.config=t}changed(t){let r={...t.detail.value};for(let[i,o]of Rt)`${r[i]}`==`${o}`&&delete r[i];this.dispatchEvent(new CustomEvent("config-changed",{detail:{config:r},bubbles:!0,composed:!0}))}render(){let{config:t,form:r}=this,i=Rt.map(([o,n])=>[o,Be(t[o])??n]);return f`<ha-form
      .hass=${this.hass}
      .data=${{...t,...Object.fromEntries(i)}}
      .schema=${r.schema}
      .computeLabel=${r.computeLabel}
      .computeHelper=${r.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`}};w([L({attribute:!1})],pe.prototype,"hass",2),w([C()],pe.prototype,"config",2),pe=w([I("assist-moods-portrait-editor")],pe);var mr=.15,Mi={face:{},idle:[],emote:null,middle:{energy:.1,warmth:.1}};function ur(s,e){let{character:t,settings:r,now:i}=s,o=!e.mood&&(!r.moods||i.focused),n=!o&&t.moods[e.mood??i.shown_mood]||Mi,a=o||e.mood?n.middle:i,l=e.away??(!e.mood&&i.back_at!==null);return{...r,mood:n,dials:{energy:$(n.middle.energy,a.energy,mr),warmth:$(n.middle.warmth,a.warmth,mr)},sulk:l?t.walk_away:void 0,activity:e.activity??s.activity}}function pr(s,e){let t={...B};for(let r of Object.keys(t)){let i=s[`${r}_color`],o=i===void 0?t[r]:Be(i);if(!o)throw new Error(e(`${r}_color`));t[r]=o}return t}function gr({moods:s,feelings:e,walk_away:t},r){let i=[...Object.values(s),...Object.values(e),t],n=[...[...Object.values(s).flatMap(a=>a.idle),...Object.values(e).map(a=>a.gesture),t.hold].filter(a=>!de(a)),...i.map(a=>a.emote).filter(a=>!r.includes(a?.toLowerCase()??""))];return[...new Set(n)].filter(a=>a!==null)}function fr(s){let e=Math.max(0,Math.ceil(s/1e3)),[t,r]=[Math.floor(e/3600),Math.floor(e/60)%60],i=o=>String(o).padStart(2,"0");return`${t?`${t}:${i(r)}`:r}:${i(e%60)}`}var Lt="walked_away",Ei=["listening","processing","responding"],yr=s=>Object.keys({...Pt,...s.art.sprites}),Q=class extends T{constructor(){super(...arguments);this.pretence={};this.broken=[];this.colours=B}static getConfigElement(){return document.createElement("assist-moods-portrait-editor")}setConfig(t){this.colours=pr(t,z().problems.colour),this.pretence={},super.setConfig(t)}getCardSize(){return this.config.preview?18:9}getGridOptions(){return{columns:12,min_columns:4,min_rows:3}}received(t){super.received();let r=this.feed?.view;r?.art!==this.art&&([this.art,this.broken]=[r?.art,[]]),t&&this.updateComplete.then(()=>this.stage?.updateComplete).then(()=>{let i=t.feeling&&r?.character.feelings[t.feeling];t.emote&&this.stage?.emote(t.emote),i&&this.stage?.feel(i)})}updated(){clearTimeout(this.timer),this.feed?.view?.now.back_at&&(this.timer=setTimeout(()=>this.requestUpdate(),1e3))}renderView(t){let{text:r,pretence:i}=this,o=ur(t,i),n=this.config.name||t.character.name,a=i.mood??t.now.shown_mood,l=t.art.pictures[this.folder],h=o.sulk&&l?.[Lt]||l?.[a.toLowerCase()],d=S(r,o.sulk?Lt:a);t.settings.moods?t.now.focused&&(d=r.focusing):d=r.moodsOff;let c=o.sulk?r.activity.away:`${r.activity[o.activity]} · ${d}`,m=o.sulk&&t.now.back_at,p=m&&fr(Date.parse(m)-(this.feed?.time??0));return f`
      <assist-moods-stage
        role="img"
        aria-label="${n}: ${d}"
        .scene=${o}
        .colours=${this.colours}
        .sprites=${t.art.sprites}
        .picture=${h&&!this.broken.includes(h)?h:void 0}
        @broken-image=${v=>{this.broken=[...new Set([...this.broken,v.detail])]}}
      ></assist-moods-stage>
      <header>
        <h2>${n}</h2>
        <p class="status quiet ${o.sulk?"away":o.activity}">
          <span role="status">${c}</span>${p?f` · <span role="timer">${r.backIn(p)}</span>`:u}
        </p>
      </header>
      ${this.warnings(t).map(v=>j(v))}
      ${this.config.preview?this.renderPreview(t):u}`}get folder(){return String(this.config.pictures??"").trim().toLowerCase()}warnings(t){let{problems:r}=this.text,i=gr(t.character,yr(t)),o=n=>n.startsWith("/")?decodeURIComponent(n.replace(/^.*\/emotes\/|\?.*$/g,"")):`${n}.png`;return[...t.art.errors,...this.broken.map(n=>r.image(`emotes/${o(n)}`)),...i.length?[r.unknown(i.join(", "))]:[],...this.folder&&!t.art.pictures[this.folder]?[r.pictures(this.folder)]:[]]}renderPreview(t){let{text:r,pretence:i}=this,{moods:o,feelings:n}=t.character,a=(d,c,m)=>f`<button aria-pressed=${m??u} @click=${c}>${d}</button>`,l=(d,c,m)=>a(d,()=>this.pretence=c,m),h={moods:[l(r.preview.live,{},!Object.values(i).some(Boolean)),...Object.keys(o).map(d=>l(S(r,d),{mood:d},i.mood===d)),l(S(r,Lt),{away:!0},!!i.away)],activity:Ei.map(d=>{let c=i.activity===d;return l(r.activity[d],{...i,activity:c?void 0:d},c)}),feelings:Object.entries(n).map(([d,c])=>a(S(r,d),()=>{this.stage?.feel(c),c.emote&&this.stage?.emote(c.emote,!0)})),gestures:Object.keys(st).map(d=>a(d,()=>this.stage?.play(d))),emotes:yr(t).map(d=>a(d,()=>this.stage?.emote(d,!0)))};return f`<div class="preview">
      ${Object.entries(h).map(([d,c])=>f`
          <div role="group" aria-labelledby=${d}>
            <h3 id=${d}>${r.preview[d]}</h3>
            <div class="buttons">${c}</div>
          </div>`)}
    </div>`}};Q.styles=[T.sharedStyles,M`
      assist-moods-stage { flex: 1 1 auto; width: 100%; min-height: 0; max-height: 85vh; aspect-ratio: 1.08; }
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
    `],w([C()],Q.prototype,"pretence",2),w([C()],Q.prototype,"broken",2),w([Jt("assist-moods-stage")],Q.prototype,"stage",2),Q=w([I("assist-moods-portrait")],Q);window.customCards??=[];for(let s of["portrait","dials","history"]){let e=`assist-moods-${s}`;window.customCards.push({type:e,get name(){return`Assist Moods: ${z().cards[s][0]}`},get description(){return z().cards[s][1]},preview:!0,documentationURL:"https://github.com/OWNER/assist-moods/blob/main/docs/cards.md",getEntitySuggestion:(t,r)=>qe(t,r)?{config:{type:`custom:${e}`,entity:r}}:null})}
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
